import "./shell.css";
import { type ReactNode, useState } from "react";
import { SWRConfig } from "swr";
import { Api } from "../api/client";
import { ApiError } from "../api/http";
import { ApiContext, useAll, useOne } from "../api/resources";
import { signedIn } from "../api/signIn";
import { useStore } from "../store";
import { Loading } from "../ui/Loaded";
import { Problem } from "../ui/Problem";
import { NoWorkspace } from "./NoWorkspace";
import { Shell } from "./Shell";
import { SignIn } from "./SignIn";
import { useChosenWorkspace } from "./useChosenWorkspace";
import { type User, type Workspace, WorkspaceContext } from "./workspace";

/** Lets the pages be seen once there is a user and a workspace. */
export function Gate() {
  const isSignedIn = useStore(signedIn);
  if (isSignedIn === undefined) return null;
  return isSignedIn ? (
    <Scope>
      <SignedIn />
    </Scope>
  ) : (
    <SignIn />
  );
}

function SignedIn() {
  const { data: user, error: userError } = useOne<User>("/v1/auth/me");
  const { data: workspaces, error, mutate: reloadWorkspaces } = useAll<Workspace>("/v1/workspaces");
  const workspace = useChosenWorkspace(workspaces);

  if (!user || !workspaces) {
    return (
      <main className="doorway">
        {userError || error ? <Problem error={userError ?? error} /> : <Loading />}
      </main>
    );
  }
  const isAdmin = user.roles.includes("ROLE_ADMIN");
  if (!workspace) return <NoWorkspace mayCreate={isAdmin} onCreated={reloadWorkspaces} />;
  const isOwner = workspace.role === "OWNER";
  return (
    <WorkspaceContext value={{ user, workspace, workspaces, isOwner, isAdmin, reloadWorkspaces }}>
      <Scope key={workspace.id} workspaceId={workspace.id}>
        <Shell />
      </Scope>
    </WorkspaceContext>
  );
}

const CACHING = {
  provider: () => new Map(),
  dedupingInterval: 500,
  errorRetryInterval: 1_000,
  shouldRetryOnError: (error: Error) => error instanceof ApiError && error.isPassing,
};

/** A client and a cache that last as long as the sign-in or the workspace, so nothing shows in the next. */
function Scope({ workspaceId, children }: { workspaceId?: string; children: ReactNode }) {
  const [api] = useState(() => new Api(workspaceId));
  return (
    <ApiContext value={api}>
      <SWRConfig value={CACHING}>{children}</SWRConfig>
    </ApiContext>
  );
}
