import { useEffect, useState } from "react";
import { useApi } from "../api/resources";
import { useWorkspace } from "../shell/workspace";
import { useStore } from "../store";
import { Draft } from "./draft";
import { LiveSession } from "./liveSession";
import { openQuestion } from "./turn";

/**
 * A session's turns, live. With no id, the first message starts a session, whose id is then in the result.
 * Passing that id back changes nothing; passing any other, or none again, opens that session instead.
 */
export function useConversation(sessionId?: string, { keepsDrafts = false } = {}) {
  const api = useApi();
  const { user, workspace } = useWorkspace();
  const find = () =>
    LiveSession.of(
      api,
      sessionId,
      keepsDrafts ? Draft.of(`${user.id}.${workspace.id}`, sessionId) : new Draft(),
    );
  const [{ asked, session }, setOpened] = useState(() => ({ asked: sessionId, session: find() }));
  const state = useStore(session.shown);
  if (sessionId !== asked) {
    setOpened({ asked: sessionId, session: sessionId === state.sessionId ? session : find() });
  }
  useEffect(() => session.open(), [session]);

  const last = state.turns.at(-1);
  const { draft, send, sendDraft, sendAgain, editOutgoing, stop } = session;
  return {
    ...state,
    ...{ draft, send, sendDraft, sendAgain, editOutgoing, stop },
    running: last?.status === "running",
    asking: last && openQuestion(last)?.kind,
  };
}

export type Conversation = ReturnType<typeof useConversation>;
