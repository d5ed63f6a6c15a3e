import { useEffect } from "react";
import { useBlocker } from "react-router";
import { useMessages } from "../i18n/language";
import { Dialog } from "./Dialog";
import { Form } from "./Form";
import { messages } from "./messages";

/** While rendered, asks before the page is left, unless for a path that starts with `within`. */
export function UnsavedGuard({ within }: { within?: string }) {
  const t = useMessages(messages);
  const blocker = useBlocker(
    ({ currentLocation: from, nextLocation: to }) =>
      from.pathname !== to.pathname && !(within && to.pathname.startsWith(within)),
  );

  useEffect(() => {
    const ask = (event: Event) => event.preventDefault();
    addEventListener("beforeunload", ask);
    return () => removeEventListener("beforeunload", ask);
  }, []);

  if (blocker.state !== "blocked") return null;
  return (
    <Dialog title={t.unsavedTitle} onClose={blocker.reset}>
      <Form danger submitLabel={t.leave} onSubmit={blocker.proceed} onCancel={blocker.reset}>
        <p>{t.unsavedBody}</p>
      </Form>
    </Dialog>
  );
}
