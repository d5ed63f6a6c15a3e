import { LoaderCircle } from "lucide-react";
import type { ReactNode } from "react";
import { useMessages } from "../i18n/language";
import { Button } from "./Button";
import { messages } from "./messages";
import { Problem } from "./Problem";

export function Spinner() {
  return <LoaderCircle className="spinner" />;
}

export function Loading() {
  return (
    <div className="loading" role="status" aria-label={useMessages(messages).loading}>
      <Spinner />
    </div>
  );
}

interface Props<T> {
  resource: { data?: T; error?: unknown; more?: () => Promise<unknown> };
  children(data: T): ReactNode;
}

/** What a hook of `api/resources` gave: its data, else its error, else a spinner. */
export function Loaded<T>({ resource: { data, error, more }, children }: Props<T>) {
  const t = useMessages(messages);
  if (data === undefined) return error ? <Problem error={error} /> : <Loading />;
  return (
    <>
      {children(data)}
      {more && (
        <Button variant="quiet" className="more" onClick={more}>
          {t.more}
        </Button>
      )}
    </>
  );
}
