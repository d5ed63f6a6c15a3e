import { Pencil, Plus } from "lucide-react";
import { useState } from "react";
import { useAll, useApi } from "../../api/resources";
import { useMessages } from "../../i18n/language";
import { Button, IconButton } from "../../ui/Button";
import { DeleteButton } from "../../ui/DeleteButton";
import { Checkbox, TextField } from "../../ui/Field";
import type { Entries } from "../../ui/Form";
import { FormDialog } from "../../ui/FormDialog";
import { Loaded } from "../../ui/Loaded";
import { Section } from "../../ui/Page";
import { Table } from "../../ui/Table";
import { useSettings, useWorkspacePath } from "../useSettings";
import { messages } from "./messages";

export function Secrets() {
  const t = useMessages(messages);
  const api = useApi();
  const path = useWorkspacePath("/secrets");
  const secrets = useAll<{ name: string }>(path);
  const { data: settings } = useSettings();
  const [editing, setEditing] = useState<{ name?: string; taken?: string }>();
  const pathOf = (name: string) => `${path}/${encodeURIComponent(name)}`;

  /** The HTTP tools and MCP servers whose headers name a secret. */
  const usersOf = (secret: string) =>
    [...(settings?.httpTools ?? []), ...(settings?.mcpServers ?? [])]
      .filter(({ headers }) => Object.values(headers).some((value) => value.includes(`\${${secret}}`)))
      .map(({ name }) => name)
      .join(", ");
  const usedBy = (secret: string) => usersOf(secret) && t.usedBy(usersOf(secret));

  async function save(entries: Entries) {
    const name = editing?.name ?? entries.text("name").trim();
    const mayReplace = editing?.name || entries.text("replaces") === name;
    // Read afresh, since another owner may have just added it.
    if (!mayReplace && (await api.all<{ name: string }>(path)).some((each) => each.name === name)) {
      setEditing({ taken: name });
      throw new Error(t.taken(name));
    }
    await api.put(pathOf(name), { value: entries.text("value") });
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
            columns={[
              { title: t.name, cell: ({ name }) => <code>{name}</code> },
              { title: t.users, cell: ({ name }) => usersOf(name) || "–" },
            ]}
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
                  consequence={`${usedBy(name)} ${t.removal}`}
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
          {editing.taken && (
            <Checkbox
              key={editing.taken}
              label={t.replace(editing.taken)}
              hint={usedBy(editing.taken)}
              name="replaces"
              value={editing.taken}
            />
          )}
        </FormDialog>
      )}
    </Section>
  );
}
