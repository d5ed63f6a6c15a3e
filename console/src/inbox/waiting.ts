/** What waits for a person. The inbox and its count in the navigation share these requests. */
import type { Question } from "../api/events";
import { useAll, usePages, usePoll } from "../api/resources";

export interface Origin {
  session_id: string;
  caller_id: string | null;
  created_at: string;
}

export interface Approval extends Question, Origin {
  tool: string;
}

export interface Notice extends Origin {
  id: string;
  message: string;
  urgent: boolean;
  fields: Record<string, unknown>;
  /** The caller's last words, and where in a scenario they were said. */
  said: string | null;
  node: string | null;
  interrupt: string | null;
  acknowledged_at: string | null;
}

export const POLL_MS = 4_000;

export function useWaiting() {
  return {
    approvals: useAll<Approval>("approvals"),
    // Asked for apart, so that no number of ordinary notices can push an urgent one off the page.
    urgent: useAll<Notice>("notices", { acknowledged: false, urgent: true }),
    ordinary: usePages<Notice>("notices", { acknowledged: false, urgent: false, limit: 100 }),
  };
}

/** Also keeps the lists up to date, on every page. */
export function useWaitingCount() {
  const { approvals, urgent, ordinary } = useWaiting();
  usePoll(approvals.mutate, POLL_MS);
  usePoll(urgent.mutate, POLL_MS);
  usePoll(ordinary.mutate, POLL_MS);
  const lists = [approvals, urgent, ordinary];
  return {
    count: lists.reduce((count, { data }) => count + (data?.length ?? 0), 0),
    isStale: lists.some(({ error }) => error),
  };
}
