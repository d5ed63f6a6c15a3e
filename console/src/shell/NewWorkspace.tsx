import { useNavigate } from "react-router";
import { useApi } from "../api/resources";
import { useMessages } from "../i18n/language";
import { TextField } from "../ui/Field";
import type { Entries } from "../ui/Form";
import { FormDialog } from "../ui/FormDialog";
import { messages } from "./messages";

export function NewWorkspace({ onCreated, onClose }: { onCreated(): Promise<unknown>; onClose(): void }) {
  const t = useMessages(messages);
  const api = useApi();
  const navigate = useNavigate();

  async function create(entries: Entries) {
    const { id } = await api.post<{ id: string }>("/v1/workspaces", { name: entries.text("name") });
    await onCreated();
    navigate(`/workspaces/${id}`);
  }

  return (
    <FormDialog title={t.newWorkspace} submitLabel={t.create} onSubmit={create} onClose={onClose}>
      <TextField label={t.name} name="name" required />
    </FormDialog>
  );
}
