import { useSyncExternalStore } from "react";

/** A value outside React that components can watch. */
export class Store<T> {
  #value: T;
  #listeners = new Set<() => void>();

  constructor(value: T) {
    this.#value = value;
  }

  get = () => this.#value;

  set = (value: T) => {
    this.#value = value;
    for (const listener of this.#listeners) listener();
  };

  subscribe = (listener: () => void) => {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  };
}

export function useStore<T>(store: Store<T>): T {
  return useSyncExternalStore(store.subscribe, store.get);
}

/** A choice that this browser remembers. `apply` runs now and on every change. */
export function preference<T extends string>(name: string, fallback: T, apply: (value: T) => void): Store<T> {
  const key = `madi.${name}`;
  const store = new Store((localStorage.getItem(key) as T | null) ?? fallback);
  store.subscribe(() => {
    localStorage.setItem(key, store.get());
    apply(store.get());
  });
  apply(store.get());
  return store;
}
