import { type ReactNode, useState } from "react";
import { useMessages } from "../i18n/language";
import { type Entries, Form } from "../ui/Form";
import { Loaded } from "../ui/Loaded";
import { messages } from "../ui/messages";
import { toast } from "../ui/Toast";
import { UnsavedGuard } from "../ui/UnsavedGuard";
import { useSettings, type WorkspaceSettings } from "./useSettings";

interface Props {
  read(entries: Entries): Partial<WorkspaceSettings>;
  onSaved?(): unknown;
  children(settings: WorkspaceSettings): ReactNode;
}

/** Fields that follow the server until they are edited, and are then guarded until they are saved. */
export function SettingsForm({ read, onSaved, children }: Props) {
  const t = useMessages(messages);
  const settings = useSettings();
  const [editedFrom, setEditedFrom] = useState<WorkspaceSettings>();

  async function save(entries: Entries) {
    await settings.change(() => read(entries));
    setEditedFrom(undefined);
    toast(t.saved);
    await onSaved?.();
  }

  return (
    <Loaded resource={{ data: editedFrom ?? settings.data, error: settings.error }}>
      {(shown) => (
        <div className="card">
          <Form onSubmit={save}>
            <div key={JSON.stringify(shown)} className="form" onChange={() => setEditedFrom(shown)}>
              {children(shown)}
            </div>
          </Form>
          {editedFrom && <UnsavedGuard />}
        </div>
      )}
    </Loaded>
  );
}
