import "./shell.css";
import { type ReactNode, useState } from "react";
import { SWRConfig, type SWRConfiguration } from "swr";
import { Api } from "../api/client";
import { ApiError, isPassing } from "../api/http";
import { backOff } from "../api/pause";
import { ApiContext, useAll, useOne } from "../api/resources";
import { signedIn } from "../api/signIn";
import { useStore } from "../store";
import { Loading } from "../ui/Loaded";
import { Problem } from "../ui/Problem";
import { NoWorkspace } from "./NoWorkspace";
import { Shell } from "./Shell";
import { SignIn } from "./SignIn";
import { useChosenWorkspace } from "./useChosenWorkspace";
import { type Standing, type User, type Workspace, WorkspaceContext } from "./workspace";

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
  const { data: workspaces, error, mutate } = useAll<Workspace>("/v1/workspaces");
  if (user && workspaces) return <InWorkspace {...{ user, workspaces }} reloadWorkspaces={() => mutate()} />;
  return (
    <main className="doorway">
      {userError || error ? <Problem error={userError ?? error} /> : <Loading />}
    </main>
  );
}

function InWorkspace({
  user,
  workspaces,
  reloadWorkspaces,
}: Pick<Standing, "user" | "workspaces" | "reloadWorkspaces">) {
  const chosenId = useChosenWorkspace(user, workspaces);
  const workspace = workspaces.find(({ id }) => id === chosenId);
  const isAdmin = user.roles.includes("ROLE_ADMIN");
  if (!workspace) {
    return (
      <NoWorkspace
        isLost={Boolean(chosenId)}
        others={workspaces}
        mayCreate={isAdmin}
        reload={reloadWorkspaces}
      />
    );
  }

  // A refusal may mean that the user has been suspended, removed or demoted.
  function onError(error: unknown) {
    if (error instanceof ApiError && [403, 404].includes(error.status)) void reloadWorkspaces();
  }

  const isOwner = workspace.role === "OWNER";
  return (
    <WorkspaceContext value={{ user, workspace, workspaces, isOwner, isAdmin, reloadWorkspaces }}>
      <Scope key={workspace.id} workspaceId={workspace.id}>
        <SWRConfig value={{ onError }}>
          <Shell />
        </SWRConfig>
      </Scope>
    </WorkspaceContext>
  );
}

const CACHING: SWRConfiguration = {
  provider: () => new Map(),
  dedupingInterval: 500,
  shouldRetryOnError: isPassing,
  onErrorRetry: (_error, _key, _config, retry, options) =>
    backOff(options.retryCount + 3).then(() => void retry(options)),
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
