import useSWRImmutable from "swr/immutable";
import { useApi, usePages, usePoll } from "../api/resources";
import type { Message } from "../conversation/turn";
import { useWorkspace } from "../shell/workspace";

export interface Session {
  id: string;
  caller_id: string | null;
  status: "idle" | "thinking" | "waiting";
  updated_at: string;
}

export function useSessions() {
  const sessions = usePages<Session>("sessions", { limit: 20 });
  usePoll(sessions.mutate, 10_000);
  return sessions;
}

/** The name under which the signed-in user talks to the agent. */
export function useCallerId(): string {
  return `console:${useWorkspace().user.email}`;
}

/** A session is known by how it began. Undefined while that loads. */
export function useTitle(sessionId: string): string | undefined {
  const api = useApi();
  return useSWRImmutable(["title", sessionId], async () => {
    const [first] = await api.get<Message[]>(`sessions/${sessionId}/messages`, { limit: 1 });
    return titleOf(first?.content, first?.attachments);
  }).data;
}

export function titleOf(command = "", files?: { filename: string }[]): string {
  return (command.trim() || (files?.[0]?.filename ?? "")).slice(0, 120);
}
