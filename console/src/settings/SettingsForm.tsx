import { type ReactNode, useState } from "react";
import { useMessages } from "../i18n/language";
import { type Entries, Form } from "../ui/Form";
import { Loaded } from "../ui/Loaded";
import { messages } from "../ui/messages";
import { toast } from "../ui/Toast";
import { UnsavedGuard } from "../ui/UnsavedGuard";
import { isSame, useMerge } from "./useMerge";
import { useSettings, type WorkspaceSettings } from "./useSettings";

interface Props {
  read(entries: Entries): Partial<WorkspaceSettings>;
  onSaved?(): unknown;
  children(settings: WorkspaceSettings): ReactNode;
}

/** Fields that follow the server until they are edited, and are then guarded. Only those that were changed are saved. */
export function SettingsForm({ read, onSaved, children }: Props) {
  const t = useMessages(messages);
  const settings = useSettings();
  const [editedFrom, setEditedFrom] = useState<WorkspaceSettings>();
  const [isSaving, setSaving] = useState(false);
  const { merge, conflicts } = useMerge();

  async function save(entries: Entries, base: WorkspaceSettings) {
    const mine = { ...base, ...read(entries) };
    setSaving(true);
    await settings
      .change((latest) => differences(latest, merge(entries, base, mine, latest)))
      .finally(() => setSaving(false));
    setEditedFrom(undefined);
    toast(t.saved);
    await onSaved?.();
  }

  return (
    <Loaded resource={{ data: editedFrom ?? settings.data, error: settings.error }}>
      {(shown) => (
        <div className="card">
          <Form onSubmit={(entries) => save(entries, shown)}>
            {/* What was typed during a save would be wiped by its result. */}
            <div key={shown.version} inert={isSaving} className="form" onChange={() => setEditedFrom(shown)}>
              {children(shown)}
            </div>
            {conflicts}
          </Form>
          {editedFrom && <UnsavedGuard />}
        </div>
      )}
    </Loaded>
  );
}

function differences(from: WorkspaceSettings, to: WorkspaceSettings): Partial<WorkspaceSettings> {
  return Object.fromEntries(
    Object.entries(to).filter(([field, value]) => !isSame(value, from[field as keyof WorkspaceSettings])),
  );
}
