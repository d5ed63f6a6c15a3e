import "./chat.css";
import { History } from "lucide-react";
import { useEffect, useEffectEvent, useState } from "react";
import { useNavigate, useParams } from "react-router";
import { useOne } from "../api/resources";
import { Composer } from "../conversation/Composer";
import { MessageList } from "../conversation/MessageList";
import { useConversation } from "../conversation/useConversation";
import { useMessages } from "../i18n/language";
import { useWorkspace } from "../shell/workspace";
import { IconButton } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { DeleteSession } from "./DeleteSession";
import { messages } from "./messages";
import { SessionList } from "./SessionList";
import { type Session, titleOf, useCallerId, useSessions } from "./sessions";
import { Welcome } from "./Welcome";

export default function Chat() {
  const t = useMessages(messages);
  const { isOwner } = useWorkspace();
  const navigate = useNavigate();
  const shownId = useParams().sessionId;
  const conversation = useConversation(shownId, { keepsDrafts: true });
  const sessions = useSessions();
  const callerId = useCallerId();
  const [browsing, setBrowsing] = useState(false);

  const { sessionId, running, asking, turns } = conversation;
  const title = titleOf(turns[0]?.command, turns[0]?.sent) || (sessionId ? t.chat : t.newChat);
  const fields = sessionId ? {} : { caller_id: callerId, new_session: true };

  const caller = useOne<Session>(shownId ? `sessions/${shownId}` : null).data?.caller_id;

  // With the session in the address, a reload finds it again.
  useEffect(() => {
    if (sessionId && !shownId) navigate(`/chat/${sessionId}`, { replace: true });
  }, [sessionId, shownId, navigate]);

  const listAgain = useEffectEvent(sessions.mutate);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the list shows whether a turn runs or asks
  useEffect(() => {
    if (sessionId) void listAgain();
  }, [sessionId, running, asking]);

  async function onDeleted() {
    conversation.draft.forget();
    navigate("/chat", { replace: true });
    await sessions.mutate();
  }

  return (
    <div className="chat">
      <title>{`${t.chat} · Madi`}</title>
      <SessionList sessions={sessions} />
      <section aria-label={t.chat}>
        <div className="chat-title">
          <IconButton icon={History} label={t.sessions} onClick={() => setBrowsing(true)} />
          <h2 className="truncated">{title}</h2>
          {sessionId && (isOwner || caller === callerId) && (
            <DeleteSession key={sessionId} id={sessionId} {...{ title, onDeleted }} />
          )}
        </div>
        <MessageList
          conversation={conversation}
          empty={<Welcome onSuggestion={(command) => conversation.sendDraft(fields, command)} />}
        />
        {caller !== undefined && caller !== callerId && (
          <p className="hint sent-as">{t.sentAs(caller ?? "API")}</p>
        )}
        <Composer conversation={conversation} fields={fields} attachable autoFocus />
      </section>
      {browsing && (
        <Dialog title={t.sessions} onClose={() => setBrowsing(false)}>
          <SessionList sessions={sessions} onChosen={() => setBrowsing(false)} />
        </Dialog>
      )}
    </div>
  );
}
