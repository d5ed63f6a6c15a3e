import { CircleAlert } from "lucide-react";
import { ApiError } from "../api/http";
import { language } from "../i18n/language";
import { messages } from "./messages";

export function describeError(error: unknown): string {
  const t = messages[language.get()];
  if (!(error instanceof ApiError)) return error instanceof Error ? error.message : String(error);
  if (error.status === 0) return t.unreachable;
  return `${t.refusals[error.status] ?? ""}\n${error.message}`.trim();
}

/** An error or a sentence. Nothing is shown without one. */
export function Problem({ error }: { error: unknown }) {
  if (!error) return null;
  return (
    <p className="problem" role="alert">
      <CircleAlert />
      <span>{describeError(error)}</span>
    </p>
  );
}
