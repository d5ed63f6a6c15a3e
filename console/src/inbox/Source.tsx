import { Link } from "react-router";
import { useFormat } from "../i18n/format";
import { useMessages } from "../i18n/language";
import { messages } from "./messages";
import type { Origin } from "./waiting";

/** `place` is the tool that waits, or where in a scenario a notice was left. */
export function Source({ of, place }: { of: Origin; place?: string }) {
  const t = useMessages(messages);
  const format = useFormat();
  return (
    <p className="hint source" title={format.time(of.created_at)}>
      {[place, of.caller_id, format.ago(of.created_at)].filter(Boolean).join(" · ")}
      {" · "}
      <Link to={`/chat/${of.session_id}`}>{t.openSession}</Link>
    </p>
  );
}
