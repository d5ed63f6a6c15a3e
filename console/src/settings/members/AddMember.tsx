import { useApi } from "../../api/resources";
import { useMessages } from "../../i18n/language";
import { useWorkspace } from "../../shell/workspace";
import { Options, SelectField, TextField } from "../../ui/Field";
import type { Entries } from "../../ui/Form";
import { FormDialog } from "../../ui/FormDialog";
import { messages as shared } from "../../ui/messages";
import { useWorkspacePath } from "../useSettings";
import { messages } from "./messages";

export function AddMember({ onAdded, onClose }: { onAdded(): unknown; onClose(): void }) {
  const t = useMessages(messages);
  const { add } = useMessages(shared);
  const api = useApi();
  const path = useWorkspacePath("/members");
  const { isAdmin } = useWorkspace();

  async function submit(entries: Entries) {
    const email = entries.text("email").trim();
    const password = entries.text("password");
    if (password) await api.post("/v1/users", { email, password });
    await api.post(path, { email, role: entries.text("role") });
    await onAdded();
  }

  return (
    <FormDialog title={t.add} submitLabel={add} onSubmit={submit} onClose={onClose}>
      <TextField
        label={t.email}
        hint={!isAdmin && t.emailHint}
        name="email"
        inputMode="email"
        autoComplete="off"
        required
      />
      {isAdmin && (
        <TextField
          label={t.password}
          hint={t.passwordHint}
          name="password"
          type="password"
          autoComplete="new-password"
        />
      )}
      <SelectField label={t.role} name="role">
        <Options of={t.roles} />
      </SelectField>
    </FormDialog>
  );
}
