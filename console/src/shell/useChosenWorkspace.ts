import { useEffect, useState } from "react";
import { useMatch } from "react-router";
import type { User, Workspace } from "./workspace";

/**
 * The id of this tab's workspace, which stays the same if the user loses it. A new tab opens in the last chosen.
 * Switching navigates to `/workspaces/<id>`, so that a page with unsaved work can object.
 */
export function useChosenWorkspace(user: User, workspaces: Workspace[]): string | undefined {
  const key = `madi.workspace.${user.id}`;
  const asked = useMatch("/workspaces/:id")?.params.id;
  const [id, setId] = useState(() => sessionStorage.getItem(key) ?? localStorage.getItem(key) ?? undefined);
  const chosen = asked ?? id ?? workspaces[0]?.id;
  if (chosen !== id) setId(chosen);

  useEffect(() => {
    if (chosen) for (const storage of [sessionStorage, localStorage]) storage.setItem(key, chosen);
  }, [key, chosen]);

  return chosen;
}
