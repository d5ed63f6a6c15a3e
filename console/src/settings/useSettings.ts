import { useApi, useOne } from "../api/resources";

export type Policy = "allow" | "ask" | "deny";

export interface McpServer {
  name: string;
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
  name: string;
  instructions: string;
  model: string | null;
  models: string[];
  builtInTools: Record<string, Policy>;
  toolPolicy: Record<string, Policy>;
  allowlist: string[];
  approvers: "anyone" | "members";
  httpTools: HttpTool[];
  mcpServers: McpServer[];
  webhookUrl: string | null;
  webhookSecret: string;
  monthlyTokens: number | null;
  dailyTokensPerCaller: number | null;
}

export type Change = (edit: (latest: WorkspaceSettings) => Partial<WorkspaceSettings>) => Promise<void>;

/** Where the account API keeps this workspace, or a part of it such as `/members`. */
export function useWorkspacePath(part = ""): string {
  return `/v1/workspaces/${useApi().workspaceId}${part}`;
}

let lastChange: Promise<unknown> = Promise.resolve();

export function useSettings() {
  const api = useApi();
  const path = useWorkspacePath();
  const { data, error, mutate } = useOne<WorkspaceSettings>(path);

  // A list is saved whole, so each change waits its turn and starts from what the server has by then.
  const change: Change = (edit) => {
    const saving = lastChange.then(async () => {
      const saved = await api.patch<WorkspaceSettings>(path, edit(await api.get(path)));
      await mutate(saved, { revalidate: false });
    });
    lastChange = saving.catch(() => {}); // its caller reports the failure
    return saving;
  };

  return { data, error, change };
}
