import { Link } from "react-router";
import { useFormat } from "../i18n/format";
import { useMessages } from "../i18n/language";
import { messages } from "./messages";
import type { Origin } from "./waiting";

export function Source({ of, tool }: { of: Origin; tool?: string }) {
  const t = useMessages(messages);
  const format = useFormat();
  return (
    <p className="hint source" title={format.time(of.created_at)}>
      {[tool, of.caller_id, format.ago(of.created_at)].filter(Boolean).join(" · ")}
      {" · "}
      <Link to={`/chat/${of.session_id}`}>{t.openSession}</Link>
    </p>
  );
}
