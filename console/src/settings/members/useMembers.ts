import { useAll } from "../../api/resources";
import { useWorkspacePath } from "../useSettings";

export interface Member {
  userId: string;
  email: string;
  role: "OWNER" | "MEMBER";
  status: "ACTIVE" | "SUSPENDED";
}

export function useMembers() {
  return useAll<Member>(useWorkspacePath("/members"));
}
