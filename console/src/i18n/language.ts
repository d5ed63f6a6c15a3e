import { preference, useStore } from "../store";

export type Language = "ko" | "en";

const preferred = navigator.languages.find((tag) => /^(ko|en)\b/.test(tag));

export const language = preference<Language>("language", preferred?.startsWith("ko") ? "ko" : "en", (tag) => {
  document.documentElement.lang = tag;
});

export function useLanguage(): Language {
  return useStore(language);
}

/** An area's words. The Korean must have every key of the English, and no other. */
export function defineMessages<T>(messages: { en: T; ko: NoInfer<T> }): Record<Language, T> {
  return messages;
}

export function useMessages<T>(messages: Record<Language, T>): T {
  return messages[useLanguage()];
}
