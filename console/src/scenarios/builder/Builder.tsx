import "./builder.css";
import { useCallback, useDeferredValue, useMemo, useState } from "react";
import { useMessages } from "../../i18n/language";
import type { Finding } from "../api";
import { Canvas } from "../canvas/Canvas";
import { TestChat } from "../chat/TestChat";
import type { Draft } from "../draft/useDraft";
import { Findings } from "../findings/Findings";
import { tallyByPart } from "../findings/tally";
import { meaningOf, useFindings } from "../findings/useFindings";
import { WitnessPlayer } from "../findings/WitnessPlayer";
import { PartForm } from "../forms/PartForm";
import { exists, type Part, partAt } from "../model/parts";
import { EditorContext } from "./editor";
import { messages } from "./messages";
import { Outline } from "./Outline";
import { Toolbar } from "./Toolbar";

// A narrow screen shows one of these at a time. A wide one always shows the graph, beside `edit` or `test`.
const VIEWS = ["graph", "edit", "test"] as const;
type View = (typeof VIEWS)[number];

export function Builder({ draft, slug }: { draft: Draft; slug: string }) {
  const t = useMessages(messages);
  const { scenario, edit } = draft;
  const [view, setView] = useState<View>("graph");
  const [chosen, choose] = useState<Part>();
  const [played, play] = useState<Finding>();
  const [witnessTrail, setWitnessTrail] = useState<string[]>([]);
  const [testTrail, setTestTrail] = useState<string[]>([]);
  const [arrangements, setArrangements] = useState(0);

  const meaning = useMemo(() => meaningOf(scenario), [scenario]);
  const verdict = useFindings(meaning);
  const { findings } = verdict;
  const tallies = useMemo(() => tallyByPart(findings), [findings]);
  const selected = chosen && exists(scenario, chosen) ? chosen : undefined;
  // Typing never waits for the canvas.
  const drawn = useDeferredValue(useMemo(() => ({ scenario, arrangements }), [scenario, arrangements]));

  const select = useCallback((part?: Part) => {
    choose(part);
    if (part) setView("edit");
  }, []);

  function show(next: View) {
    setView(next);
    if (next === "test") play(undefined);
  }

  function pick(finding: Finding) {
    select(partAt(finding.pointer));
    if (!finding.witness) return;
    play(finding);
    setView("graph");
  }

  const isMended =
    played && !findings.some(({ code, pointer }) => code === played.code && pointer === played.pointer);
  if (isMended) play(undefined);

  return (
    <EditorContext value={{ scenario, edit, findings, tallies, selected, select }}>
      <div className="builder" data-view={view}>
        <div className="builder-graph">
          <Toolbar draft={draft} slug={slug} onRearranged={() => setArrangements((count) => count + 1)} />
          <Canvas
            key={drawn.arrangements}
            scenario={drawn.scenario}
            trail={played ? witnessTrail : testTrail}
            {...{ edit, tallies, selected, select }}
          />
          {played?.witness ? (
            <WitnessPlayer
              finding={played}
              witness={played.witness}
              onTrail={setWitnessTrail}
              onClose={() => play(undefined)}
            />
          ) : (
            <Findings verdict={verdict} onPick={pick} />
          )}
        </div>
        <div className="builder-views">
          {VIEWS.map((each) => (
            <button
              key={each}
              type="button"
              data-view={each}
              aria-pressed={each === view}
              onClick={() => show(each)}
            >
              {t.views[each]}
            </button>
          ))}
        </div>
        <aside className="builder-panel" aria-label={t.views.edit} hidden={view === "test"}>
          {selected ? <PartForm part={selected} /> : <Outline />}
        </aside>
        <aside className="builder-panel" aria-label={t.views.test} hidden={view !== "test"}>
          <TestChat meaning={meaning} onTrail={setTestTrail} />
        </aside>
      </div>
    </EditorContext>
  );
}
