// Unsaved work stays in this browser, so it outlasts a reload, a closed tab and the end of a sign-in.

import { useEffect, useState } from "react";
import type { Scenario } from "../model/scenario";

/** The history entry that a draft started from, with its content as compact JSON. */
export type Base = { id: string; content: string };
export type Kept = { scenario: Scenario; base: Base };

export const keptKey = (userId: string, scenarioId: string) => `madi.draft.${userId}.${scenarioId}`;

export function readKept(key: string): Kept | undefined {
  return JSON.parse(localStorage.getItem(key) ?? "null") ?? undefined;
}

export const forgetKept = (key: string) => localStorage.removeItem(key);

/** Keeps `work` while there is any. False if the browser has no room, or another tab has taken the place. */
export function useKeeping(key: string, work: Kept | undefined): boolean {
  const [isKept, setIsKept] = useState(true);
  const hasWork = work !== undefined;

  useEffect(() => {
    if (!work) return forgetKept(key);
    try {
      localStorage.setItem(key, JSON.stringify(work));
      setIsKept(true);
    } catch {
      setIsKept(false);
    }
  }, [key, work]);

  useEffect(() => {
    if (!hasWork) return;
    const listening = new AbortController();
    addEventListener("storage", (event) => event.key === key && setIsKept(false), listening);
    // A private window takes its storage with it.
    addEventListener("beforeunload", (event) => event.preventDefault(), listening);
    return () => listening.abort();
  }, [key, hasWork]);

  return isKept || !hasWork;
}
