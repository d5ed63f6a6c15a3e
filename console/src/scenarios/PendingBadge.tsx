import { useMessages } from "../i18n/language";
import { Badge } from "../ui/Badge";
import type { Entry, ScenarioRow } from "./api";
import { messages } from "./messages";
import { StatusBadge } from "./StatusBadge";

/** A scenario's status is that of its live version. This says what has been saved since. */
export function PendingBadge({ row, newest }: { row: ScenarioRow; newest: Entry | undefined }) {
  const t = useMessages(messages);
  if (!newest || newest.scenarioStatus === row.status) return null;
  if (newest.scenarioStatus === "NEEDS_REVIEW")
    return <StatusBadge status={newest.scenarioStatus} version={newest.scenarioVersion} />;
  return row.status === "PUBLISHED" && <Badge>{t.newerDraft}</Badge>;
}
