/** Reading from the API in components. Each workspace has a cache of its own. */
import { createContext, use, useEffect, useEffectEvent } from "react";
import useSWR, { type SWRConfiguration } from "swr";
import useSWRInfinite from "swr/infinite";
import { Api, type Listing } from "./client";
import type { Query } from "./http";

export const ApiContext = createContext(new Api());

export function useApi(): Api {
  return use(ApiContext);
}

/** One object. A null path asks for nothing. */
export function useOne<T>(path: string | null, query?: Query, options?: SWRConfiguration<T>) {
  const api = useApi();
  return useSWR<T>(path && ["one", path, query], () => api.get<T>(path as string, query), options);
}

/** Every page of a list. */
export function useAll<T>(path: string | null, query?: Query, options?: SWRConfiguration<T[]>) {
  const api = useApi();
  return useSWR<T[]>(path && ["all", path, query], () => api.all<T>(path as string, query), options);
}

/** A list that grows by a page on request. `more` is undefined at its end. */
export function usePages<T>(path: string, query: Query = {}) {
  const api = useApi();
  const { data, error, mutate, setSize } = useSWRInfinite<Listing<T>>(
    (_, last: Listing<T> | null) => (last ? last.next && [path, last.next] : [path, query]),
    ([, pageQuery]: [string, Query]) => api.page<T>(path, pageQuery),
    { revalidateAll: true },
  );
  return {
    data: data?.flatMap((page) => page.items),
    error,
    mutate: () => mutate(),
    more: data?.at(-1)?.next && (() => setSize(data.length + 1)),
  };
}

/** Refreshes for as long as the tab is in sight. SWR's own interval stops at an error, and may not start again. */
export function usePoll(refresh: () => Promise<unknown>, everyMs: number): void {
  const refreshNow = useEffectEvent(refresh);
  useEffect(() => {
    let isWaiting = false;
    const timer = setInterval(() => {
      if (isWaiting || document.hidden) return;
      isWaiting = true;
      void refreshNow().finally(() => {
        isWaiting = false;
      });
    }, everyMs);
    return () => clearInterval(timer);
  }, [everyMs]);
}
