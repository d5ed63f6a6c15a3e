import { Pencil, Plus } from "lucide-react";
import { useState } from "react";
import { useAll, useApi } from "../../api/resources";
import { useMessages } from "../../i18n/language";
import { Button, IconButton } from "../../ui/Button";
import { DeleteButton } from "../../ui/DeleteButton";
import { FormDialog } from "../../ui/Dialog";
import { TextField } from "../../ui/Field";
import type { Entries } from "../../ui/Form";
import { Loaded } from "../../ui/Loaded";
import { Section } from "../../ui/Page";
import { Table } from "../../ui/Table";
import { useWorkspacePath } from "../useSettings";
import { messages } from "./messages";

export function Secrets() {
  const t = useMessages(messages);
  const api = useApi();
  const path = useWorkspacePath("/secrets");
  const secrets = useAll<{ name: string }>(path);
  const [editing, setEditing] = useState<{ name?: string }>();
  const pathOf = (name: string) => `${path}/${encodeURIComponent(name)}`;

  async function save(entries: Entries) {
    await api.put(pathOf(editing?.name ?? entries.text("name").trim()), { value: entries.text("value") });
    await secrets.mutate();
  }

  return (
    <Section
      title={t.title}
      description={t.description}
      actions={
        <Button icon={Plus} onClick={() => setEditing({})}>
          {t.add}
        </Button>
      }
    >
      <Loaded resource={secrets}>
        {(rows) => (
          <Table
            rows={rows}
            rowKey={({ name }) => name}
            empty={t.empty}
            columns={[{ title: t.name, cell: ({ name }) => <code>{name}</code> }]}
            actions={({ name }) => (
              <>
                <IconButton
                  small
                  icon={Pencil}
                  label={t.replace(name)}
                  onClick={() => setEditing({ name })}
                />
                <DeleteButton
                  name={name}
                  consequence={t.removal}
                  onDelete={() => api.delete(pathOf(name)).then(() => secrets.mutate())}
                />
              </>
            )}
          />
        )}
      </Loaded>
      {editing && (
        <FormDialog
          title={editing.name ? t.replace(editing.name) : t.add}
          onSubmit={save}
          onClose={() => setEditing(undefined)}
        >
          {!editing.name && (
            <TextField
              label={t.name}
              name="name"
              className="mono"
              placeholder="API_TOKEN"
              autoComplete="off"
              required
            />
          )}
          <TextField label={t.value} name="value" type="password" autoComplete="new-password" required />
        </FormDialog>
      )}
    </Section>
  );
}
