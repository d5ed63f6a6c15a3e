import { useAll } from "../../api/resources";
import { useWorkspacePath } from "../useSettings";

export interface ApiKey {
  id: string;
  name: string;
  hint: string;
  scopes: string[];
  createdAt: string;
}

export function useKeys() {
  return useAll<ApiKey>(useWorkspacePath("/api-keys"));
}
