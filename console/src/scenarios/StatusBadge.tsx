import { useMessages } from "../i18n/language";
import { Badge, type Tone } from "../ui/Badge";
import type { Status } from "./api";
import { messages } from "./messages";

const TONES: Record<Status, Tone> = {
  DRAFT: "neutral",
  NEEDS_REVIEW: "info",
  PUBLISHED: "accent",
  ERROR: "danger",
};

export function StatusBadge({ status, version }: { status: Status; version: number }) {
  const t = useMessages(messages);
  return (
    <Badge tone={TONES[status]}>
      {t.statuses[status]}
      {status === "PUBLISHED" && ` v${version}`}
    </Badge>
  );
}
