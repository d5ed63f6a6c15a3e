import { useEffect, useState } from "react";
import { useApi } from "../api/resources";
import { useStore } from "../store";
import { LiveSession } from "./liveSession";
import { isAsking } from "./turn";

/**
 * A session's turns, live. With no id, the first message starts a session, whose id is then in the result.
 * Passing that id back changes nothing; passing any other, or none again, opens that session instead.
 */
export function useConversation(sessionId?: string) {
  const api = useApi();
  const [{ asked, session }, setOpened] = useState(() => ({
    asked: sessionId,
    session: new LiveSession(api, sessionId),
  }));
  const state = useStore(session.shown);
  if (sessionId !== asked) {
    setOpened({
      asked: sessionId,
      session: sessionId === state.sessionId ? session : new LiveSession(api, sessionId),
    });
  }
  useEffect(() => session.open(), [session]);

  const last = state.turns.at(-1);
  const running = last?.status === "running";
  return { ...state, running, asking: running && isAsking(last), send: session.send, stop: session.stop };
}

export type Conversation = ReturnType<typeof useConversation>;
