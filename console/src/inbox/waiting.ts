/** What waits for a person. The inbox and its count in the navigation share these requests. */
import type { Question } from "../api/events";
import { useAll, usePages } from "../api/resources";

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
  acknowledged_at: string | null;
}

export const LIVE = { refreshInterval: 4_000 };

export function useWaiting() {
  return {
    approvals: useAll<Approval>("approvals", {}, LIVE),
    // Asked for apart, so that no number of ordinary notices can push an urgent one off the page.
    urgent: useAll<Notice>("notices", { acknowledged: false, urgent: true }, LIVE),
    ordinary: usePages<Notice>("notices", { acknowledged: false, urgent: false, limit: 100 }, LIVE),
  };
}

export function useWaitingCount(): number {
  return Object.values(useWaiting()).reduce((count, { data }) => count + (data?.length ?? 0), 0);
}
