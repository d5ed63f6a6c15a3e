import { useMessages } from "../../i18n/language";
import { messages } from "./messages";
import type { Tally } from "./tally";

export function TallyMark({ tally }: { tally: Tally | undefined }) {
  const t = useMessages(messages);
  if (!tally) return null;
  const text = tally.messages.join("\n");
  return (
    <span
      className="tally"
      data-severity={tally.severity}
      role="img"
      aria-label={`${t[tally.severity]}: ${text}`}
      title={text}
    >
      {tally.messages.length}
    </span>
  );
}
