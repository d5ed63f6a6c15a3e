import { useState } from "react";
import { ApiError } from "../api/http";
import { useApi } from "../api/resources";
import { useMessages } from "../i18n/language";
import { DeleteButton } from "../ui/DeleteButton";
import { Checkbox } from "../ui/Field";
import type { Entries } from "../ui/Form";
import { messages } from "./messages";

interface Props {
  id: string;
  title: string;
  onDeleted(): unknown;
}

/** Asks a second time if the session has an urgent notice that nobody has seen. */
export function DeleteSession({ id, title, onDeleted }: Props) {
  const t = useMessages(messages);
  const api = useApi();
  const [hasUrgentNotice, setHasUrgentNotice] = useState(false);

  async function erase(entries: Entries) {
    try {
      await api.request("DELETE", `sessions/${id}`, { query: { force: entries.has("force") } });
    } catch (error) {
      if (!(error instanceof ApiError && error.code === "conflict")) throw error;
      setHasUrgentNotice(true);
      throw new Error(t.urgentNotice);
    }
    await onDeleted();
  }

  return (
    <DeleteButton name={title} consequence={t.deleteSession} onDelete={erase}>
      {hasUrgentNotice && <Checkbox label={t.deleteAnyway} name="force" />}
    </DeleteButton>
  );
}
