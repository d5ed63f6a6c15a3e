import { useState } from "react";
import { useNavigate } from "react-router";
import { useOne } from "../../api/resources";
import { useMessages } from "../../i18n/language";
import { useWorkspace } from "../../shell/workspace";
import { Button } from "../../ui/Button";
import { Options, SelectField } from "../../ui/Field";
import { Loaded } from "../../ui/Loaded";
import { type Entry, entryPath, type ScenarioRow, type WithContent } from "../api";
import type { Draft } from "../draft/useDraft";
import { messages } from "../messages";
import { parseContent } from "../model/source";
import { pageOf } from "../ScenarioHeader";
import { Diff } from "./Diff";
import { type Promotion, PromotionDialog } from "./PromotionDialog";

export function isLive(entry: Entry, row: ScenarioRow): boolean {
  return entry.scenarioStatus === "PUBLISHED" && entry.scenarioVersion === row.scenarioVersion;
}

interface Props {
  row: WithContent<ScenarioRow>;
  entry: Entry;
  previous: Entry | undefined;
  draft: Draft;
  reload(): Promise<unknown>;
}

export function EntryView({ row, entry, previous, draft, reload }: Props) {
  const t = useMessages(messages);
  const { isOwner } = useWorkspace();
  const navigate = useNavigate();
  const [against, setAgainst] = useState("previous");
  const [asked, setAsked] = useState<{ promotion: Promotion; entryId: string }>();
  const content = useContent(row, entry);
  const earlier = useContent(row, previous);

  const choices = {
    previous: entry.scenarioStatus === "DRAFT" ? t.previousEntry : t.previousVersion,
    ...(row.status === "PUBLISHED" && { live: t.liveVersion }),
    draft: t.yourDraft,
  };
  const before =
    against === "previous"
      ? earlier
      : { data: against === "live" ? row.content : JSON.stringify(draft.scenario) };
  const scenario = parseContent(content.data ?? "");
  const promotions: Promotion[] = [];
  if (entry.scenarioStatus === "DRAFT") promotions.push("submit");
  if (isOwner && !isLive(entry, row))
    promotions.push(entry.scenarioStatus === "PUBLISHED" ? "rollBack" : "publish");

  function open() {
    if (scenario) draft.edit(() => scenario);
    return navigate(pageOf(row.id, "build"));
  }

  return (
    <section className="entry" aria-label={t.changes}>
      <div className="row">
        <SelectField
          label={t.compareWith}
          value={against}
          onChange={(event) => setAgainst(event.target.value)}
        >
          <Options of={choices} />
        </SelectField>
        {draft.isUnsaved ? (
          <span className="hint">{t.saveBeforeOpening}</span>
        ) : (
          <Button disabled={!scenario} onClick={open}>
            {t.openInBuilder}
          </Button>
        )}
        {promotions.map((promotion) => (
          <Button key={promotion} onClick={() => setAsked({ promotion, entryId: entry.id })}>
            {t.promotions[promotion].verb}
          </Button>
        ))}
      </div>
      <Loaded resource={content}>
        {(after) => <Loaded resource={before}>{(text) => <Diff before={text} after={after} />}</Loaded>}
      </Loaded>
      {asked && (
        <PromotionDialog
          promotion={asked.promotion}
          entryId={() => asked.entryId}
          {...{ row, reload }}
          onClose={() => setAsked(undefined)}
        />
      )}
    </section>
  );
}

function useContent(row: ScenarioRow, entry: Entry | undefined): { data?: string; error?: unknown } {
  const { data, error } = useOne<WithContent<Entry>>(entry ? entryPath(row.id, entry.id) : null);
  return { data: entry ? data?.content : "", error };
}
