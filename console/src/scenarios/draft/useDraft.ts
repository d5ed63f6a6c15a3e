import { useCallback, useMemo, useState } from "react";
import { useApi } from "../../api/resources";
import { useWorkspace } from "../../shell/workspace";
import { type Entry, SCENARIOS, type ScenarioRow, type WithContent } from "../api";
import { textAt } from "../model/json";
import type { Scenario } from "../model/scenario";
import { parseContent } from "../model/source";
import { record, redo, startTimeline, undo } from "../model/undo";
import { type Kept, keptKey, readKept, useKeeping } from "./kept";

const MAX_TITLE_LENGTH = 128;

/** Edits that name the same `field` in quick succession are undone as one. */
export type Edit = (change: (scenario: Scenario) => Scenario, field?: string) => void;
export type Draft = ReturnType<typeof useDraft>;

/** The scenario being edited. It follows the newest history entry for as long as it has no unsaved changes. */
export function useDraft(row: ScenarioRow, newestEntry: WithContent<Entry>) {
  const api = useApi();
  const key = keptKey(useWorkspace().user.id, row.id);
  const newest = useMemo(() => opened(newestEntry), [newestEntry]);
  const [kept] = useState(() => readKept(key));
  const [timeline, setTimeline] = useState(() => startTimeline((kept ?? newest).scenario));
  const [base, setBase] = useState((kept ?? newest).base);

  const scenario = timeline.present;
  const content = useMemo(() => JSON.stringify(scenario), [scenario]);
  const isUnsaved = content !== base.content;
  const work = useMemo(() => (isUnsaved ? { scenario, base } : undefined), [isUnsaved, scenario, base]);
  const isKept = useKeeping(key, work);

  const edit: Edit = useCallback((change, field) => {
    const time = Date.now();
    setTimeline((now) => record(now, change(now.present), time, field));
  }, []);

  function discard() {
    edit(() => newest.scenario);
    setBase(newest.base);
  }

  // Ids rise with time.
  const isBehind = newest.base.id > base.id && newest.base.content !== base.content;
  if (isBehind && newest.base.content === content) setBase(newest.base);
  else if (isBehind && !isUnsaved) discard();

  /** Gives the id of the entry that holds the draft. */
  async function save(): Promise<string> {
    if (!isUnsaved) return base.id;
    const { historyId } = await api.post<{ historyId: string }>(SCENARIOS, saveRequest(row.slug, scenario));
    setBase({ id: historyId, content });
    return historyId;
  }

  return {
    scenario,
    edit,
    undo: timeline.past.length > 0 ? () => setTimeline(undo) : undefined,
    redo: timeline.future.length > 0 ? () => setTimeline(redo) : undefined,
    save,
    discard,
    isUnsaved,
    isKept,
    isBehind,
    isRestored: isUnsaved && base === kept?.base,
    isUnreadable: newest.isUnreadable && base.id === newest.base.id,
  };
}

export function saveRequest(slug: string, scenario: Scenario) {
  const title = [...textAt(scenario, ["metadata", "name"])].slice(0, MAX_TITLE_LENGTH).join("");
  const language = textAt(scenario, ["metadata", "language"]) === "en" ? "en" : "ko";
  return { slug, title: title || undefined, language, content: JSON.stringify(scenario) };
}

function opened({ id, content }: WithContent<Entry>): Kept & { isUnreadable: boolean } {
  const parsed = parseContent(content);
  const scenario = parsed ?? { graph: {} };
  return { scenario, base: { id, content: JSON.stringify(scenario) }, isUnreadable: !parsed };
}
