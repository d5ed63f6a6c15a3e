import { createContext, use } from "react";

export interface User {
  id: string;
  email: string;
  roles: ("ROLE_USER" | "ROLE_ADMIN")[];
}

export interface Workspace {
  id: string;
  name: string;
  role: "OWNER" | "MEMBER";
}

export interface Standing {
  user: User;
  workspace: Workspace;
  workspaces: Workspace[];
  isOwner: boolean;
  isAdmin: boolean;
  reloadWorkspaces(): Promise<unknown>;
}

export const WorkspaceContext = createContext<Standing | null>(null);

/** Who is signed in, and in which workspace. */
export function useWorkspace(): Standing {
  return use(WorkspaceContext) as Standing;
}
