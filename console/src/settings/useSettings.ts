import type { Api } from "../api/client";
import { ApiError } from "../api/http";
import { useApi, useOne } from "../api/resources";

export type Policy = "allow" | "ask" | "deny";

export interface McpServer {
  name: string;
  /** Sent with an edit, so that policies follow a new name. */
  previousName?: string;
  url: string;
  headers: Record<string, string>;
}

export interface HttpTool extends McpServer {
  description: string;
  method: string;
  parameters: object;
  readOnly: boolean;
}

export interface WorkspaceSettings {
  version: number;
  name: string;
  instructions: string;
  model: string | null;
  modelOptions: { temperature: number | null; maxOutputTokens: number | null; reasoning: string | null };
  models: string[];
  builtInTools: Record<string, Policy>;
  toolPolicy: Record<string, Policy>;
  allowlist: string[];
  approvers: "anyone" | "members";
  httpTools: HttpTool[];
  mcpServers: McpServer[];
  timezone: string | null;
  webhookUrl: string | null;
  webhookSecret: string;
  monthlyTokens: number | null;
  monthlyUsd: number | null;
  dailyTokensPerCaller: number | null;
}

type Edit = (latest: WorkspaceSettings) => Partial<WorkspaceSettings>;
export type Change = (edit: Edit) => Promise<void>;

/** Where the account API keeps this workspace, or a part of it such as `/members`. */
export function useWorkspacePath(part = ""): string {
  return `/v1/workspaces/${useApi().workspaceId}${part}`;
}

const MAX_TRIES = 5;
let lastChange: Promise<unknown> = Promise.resolve();

export function useSettings() {
  const api = useApi();
  const path = useWorkspacePath();
  const { data, error, mutate } = useOne<WorkspaceSettings>(path);

  // Each change waits its turn, so that they take effect in the order they were made.
  const change: Change = (edit) => {
    const saving = lastChange.then(async () => {
      const saved = await save(api, path, edit);
      await mutate(saved, { revalidate: false });
    });
    lastChange = saving.catch(() => {}); // its caller reports the failure
    return saving;
  };

  return { data, error, change };
}

/** Applies an edit to the latest settings, and again if someone else saves in between. */
async function save(api: Api, path: string, edit: Edit): Promise<WorkspaceSettings> {
  for (let tries = 1; ; tries++) {
    const latest = await api.get<WorkspaceSettings>(path);
    try {
      return await api.patch(path, { ...edit(latest), version: latest.version });
    } catch (error) {
      if (!(error instanceof ApiError && error.status === 409) || tries === MAX_TRIES) throw error;
    }
  }
}
