import { SquarePen } from "lucide-react";
import { Link, NavLink } from "react-router";
import { useFormat } from "../i18n/format";
import { useMessages } from "../i18n/language";
import { Badge } from "../ui/Badge";
import { Loaded } from "../ui/Loaded";
import { messages } from "./messages";
import { type Session, useCallerId, type useSessions, useTitle } from "./sessions";

interface Props {
  sessions: ReturnType<typeof useSessions>;
  onChosen?(): void;
}

export function SessionList({ sessions, onChosen }: Props) {
  const t = useMessages(messages);
  return (
    <nav className="session-list" aria-label={t.sessions}>
      <Link className="button" to="/chat" onClick={onChosen}>
        <SquarePen />
        {t.newChat}
      </Link>
      <Loaded resource={sessions}>
        {(rows) =>
          rows.length ? (
            rows.map((session) => <SessionLink key={session.id} session={session} onChosen={onChosen} />)
          ) : (
            <p className="hint">{t.noSessions}</p>
          )
        }
      </Loaded>
    </nav>
  );
}

function SessionLink({ session, onChosen }: { session: Session; onChosen?(): void }) {
  const t = useMessages(messages);
  const format = useFormat();
  const title = useTitle(session.id);
  const { status, caller_id } = session;
  const caller = caller_id === useCallerId() ? "" : ` · ${caller_id ?? "API"}`;
  return (
    <NavLink className="session" to={`/chat/${session.id}`} onClick={onChosen}>
      <span className="truncated">{title === "" ? t.untitled : title}</span>
      <span className="hint truncated">{format.ago(session.updated_at) + caller}</span>
      {status !== "idle" && (
        <Badge tone={status === "waiting" ? "warning" : "accent"}>{t.statuses[status]}</Badge>
      )}
    </NavLink>
  );
}
