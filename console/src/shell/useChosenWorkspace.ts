import { useEffect, useState } from "react";
import { useMatch } from "react-router";
import type { Workspace } from "./workspace";

const KEY = "madi.workspace";

/**
 * Each tab keeps its own workspace, and a new one opens in the last that was chosen.
 * Switching is a visit to `/workspaces/<id>`, so that a page with unsaved work can object.
 */
export function useChosenWorkspace(workspaces: Workspace[] | undefined): Workspace | undefined {
  const asked = useMatch("/workspaces/:id")?.params.id;
  const [id, setId] = useState(() => sessionStorage.getItem(KEY) ?? localStorage.getItem(KEY));
  if (asked && asked !== id) setId(asked);
  const chosen = workspaces?.find((each) => each.id === id) ?? workspaces?.[0];
  const chosenId = chosen?.id;

  useEffect(() => {
    if (chosenId) for (const storage of [sessionStorage, localStorage]) storage.setItem(KEY, chosenId);
  }, [chosenId]);

  return chosen;
}
