import "./conversation.css";
import { type ReactNode, useLayoutEffect, useRef } from "react";
import { useMessages } from "../i18n/language";
import { Loading, Spinner } from "../ui/Loaded";
import { Problem } from "../ui/Problem";
import { messages } from "./messages";
import { TurnView } from "./TurnView";
import type { Conversation } from "./useConversation";

const NEAR_THE_END_PX = 60;

/** Fills a flex column. `empty` is shown before the first message. */
export function MessageList({ conversation, empty }: { conversation: Conversation; empty?: ReactNode }) {
  const t = useMessages(messages);
  const { turns, loading, reconnecting, error } = conversation;
  const list = useRef<HTMLDivElement>(null);
  const seen = useRef({ turns: 0, height: 0 });

  // Follow the answer, unless the reader has scrolled back.
  useLayoutEffect(() => {
    const element = list.current as HTMLElement;
    const wasAtEnd = seen.current.height - element.scrollTop - element.clientHeight < NEAR_THE_END_PX;
    if (wasAtEnd || turns.length !== seen.current.turns) element.scrollTop = element.scrollHeight;
    seen.current = { turns: turns.length, height: element.scrollHeight };
  }, [turns]);

  return (
    <div ref={list} className="message-list" role="log" aria-label={t.conversation}>
      {!turns.length && !error && (loading ? <Loading /> : empty)}
      {turns.map((turn, index) => (
        <TurnView key={index} turn={turn} />
      ))}
      {reconnecting && (
        <p className="row hint">
          <Spinner /> {t.reconnecting}
        </p>
      )}
      <Problem error={error} />
    </div>
  );
}
