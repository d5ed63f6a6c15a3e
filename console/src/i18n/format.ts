import { type Language, useLanguage } from "./language";

/** Times under /v1 are UTC with no zone written. */
export function parseTime(text: string): Date {
  return new Date(/T[\d:.]+$/.test(text) ? `${text}Z` : text);
}

const SPANS = [
  ["day", 86_400],
  ["hour", 3_600],
  ["minute", 60],
] as const;

const JUST_NOW = { en: "just now", ko: "방금" };

function formatsOf(language: Language) {
  const number = new Intl.NumberFormat(language, { maximumFractionDigits: 1 });
  const dollars = new Intl.NumberFormat("en", {
    style: "currency",
    currency: "USD",
    maximumFractionDigits: 4,
  });
  const time = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });
  const day = new Intl.DateTimeFormat(language, { month: "short", day: "numeric", timeZone: "UTC" });
  const relative = new Intl.RelativeTimeFormat(language, { numeric: "auto" });
  return {
    number: number.format,
    dollars: dollars.format,
    time: (text: string) => time.format(parseTime(text)),
    day: (text: string) => day.format(parseTime(text)),
    ago(text: string) {
      const seconds = (Date.now() - parseTime(text).getTime()) / 1000;
      const span = SPANS.find(([, size]) => seconds >= size);
      if (!span) return JUST_NOW[language];
      const [unit, size] = span;
      return relative.format(-Math.floor(seconds / size), unit);
    },
    bytes(size: number) {
      const power = size < 2 ** 10 ? 0 : size < 2 ** 20 ? 1 : 2;
      return `${number.format(size / 1024 ** power)} ${["B", "KB", "MB"][power]}`;
    },
  };
}

const FORMATS = { en: formatsOf("en"), ko: formatsOf("ko") };

export function useFormat() {
  return FORMATS[useLanguage()];
}
