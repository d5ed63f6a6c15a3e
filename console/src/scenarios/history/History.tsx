import "./history.css";
import { useEffect, useEffectEvent, useState } from "react";
import type { usePages } from "../../api/resources";
import { useFormat } from "../../i18n/format";
import { useMessages } from "../../i18n/language";
import { Loaded } from "../../ui/Loaded";
import type { Entry, ScenarioRow, WithContent } from "../api";
import type { Draft } from "../draft/useDraft";
import { messages } from "../messages";
import { StatusBadge } from "../StatusBadge";
import { EntryView, isLive } from "./EntryView";

export type Entries = ReturnType<typeof usePages<Entry>>;

interface Props {
  row: WithContent<ScenarioRow>;
  entries: Entries;
  draft: Draft;
  reload(): Promise<unknown>;
}

export function History({ row, entries, draft, reload }: Props) {
  const t = useMessages(messages);
  const format = useFormat();
  const [chosenId, choose] = useState<string>();
  const chosen = entries.data?.find(({ id }) => id === chosenId) ?? entries.data?.[0];
  // Anything but a draft is a copy of one, so what matters is how it differs from the version before.
  const isDraft = chosen?.scenarioStatus === "DRAFT";
  const previous = entries.data?.find(
    ({ id, scenarioStatus }) => chosen && id < chosen.id && (isDraft || scenarioStatus === "PUBLISHED"),
  );
  const mayLieFurtherBack = !previous && entries.more !== undefined;
  const loadMore = useEffectEvent(() => entries.more?.());
  const loaded = entries.data?.length;
  useEffect(() => {
    if (mayLieFurtherBack && loaded) void loadMore();
  }, [mayLieFurtherBack, loaded]);

  return (
    <div className="history">
      <nav aria-label={t.entries}>
        <Loaded resource={entries}>
          {(all) =>
            all.map((entry) => (
              <button
                key={entry.id}
                type="button"
                className="list-row"
                aria-current={entry === chosen}
                onClick={() => choose(entry.id)}
              >
                <StatusBadge status={entry.scenarioStatus} version={entry.scenarioVersion} />
                {isLive(entry, row) && <strong>{t.live}</strong>}
                <time className="hint">{format.time(entry.createdAt)}</time>
              </button>
            ))
          }
        </Loaded>
      </nav>
      {chosen && <EntryView entry={chosen} previous={previous} {...{ row, draft, reload }} />}
    </div>
  );
}
