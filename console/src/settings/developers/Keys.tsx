import { Plus } from "lucide-react";
import { useState } from "react";
import { useApi } from "../../api/resources";
import { useFormat } from "../../i18n/format";
import { useMessages } from "../../i18n/language";
import { Badge } from "../../ui/Badge";
import { Button } from "../../ui/Button";
import { DeleteButton } from "../../ui/DeleteButton";
import { Checkbox, TextField } from "../../ui/Field";
import type { Entries } from "../../ui/Form";
import { FormDialog } from "../../ui/FormDialog";
import { Loaded } from "../../ui/Loaded";
import { Section } from "../../ui/Page";
import { Table } from "../../ui/Table";
import { useWorkspacePath } from "../useSettings";
import type { Credential } from "./Issued";
import { messages } from "./messages";
import { type ApiKey, useKeys } from "./useKeys";

const USUAL_SCOPES = ["chat", "sessions:read"];

export function Keys({ onIssued }: { onIssued(credential: Credential): void }) {
  const t = useMessages(messages);
  const format = useFormat();
  const api = useApi();
  const path = useWorkspacePath("/api-keys");
  const keys = useKeys();
  const [issuing, setIssuing] = useState(false);

  async function issue(entries: Entries) {
    const scopes = entries.getAll("scopes");
    if (!scopes.length) throw new Error(t.noScope);
    const { key } = await api.post<{ key: string }>(path, { name: entries.text("name"), scopes });
    onIssued({ token: key, mayChat: scopes.includes("chat") });
  }

  return (
    <Section
      title={t.keys}
      description={t.keysHint}
      actions={
        <Button variant="primary" icon={Plus} onClick={() => setIssuing(true)}>
          {t.issue}
        </Button>
      }
    >
      <Loaded resource={keys}>
        {(rows) => (
          <Table
            rows={rows}
            rowKey={({ id }) => id}
            empty={t.noKeys}
            columns={[
              { title: t.name, cell: ({ name }) => name },
              { title: t.key, cell: ({ hint }) => <code className="truncated">{hint}</code> },
              { title: t.scopes, cell: (key) => <Scopes {...key} /> },
              { title: t.created, cell: ({ createdAt }) => format.ago(createdAt), numeric: true },
            ]}
            actions={({ id, name }) => (
              <DeleteButton
                verb={t.revoke}
                name={name}
                consequence={t.revocation}
                onDelete={() => api.delete(`${path}/${id}`).then(() => keys.mutate())}
              />
            )}
          />
        )}
      </Loaded>
      {issuing && (
        <FormDialog
          title={t.issue}
          submitLabel={t.issueSubmit}
          onSubmit={issue}
          onClose={() => setIssuing(false)}
        >
          <TextField label={t.name} name="name" placeholder={t.nameExample} required />
          <fieldset className="field">
            <legend>{t.scopes}</legend>
            {Object.entries(t.scopeHints).map(([scope, hint]) => (
              <Checkbox
                key={scope}
                label={scope}
                hint={hint}
                name="scopes"
                value={scope}
                defaultChecked={USUAL_SCOPES.includes(scope)}
              />
            ))}
          </fieldset>
        </FormDialog>
      )}
    </Section>
  );
}

function Scopes({ scopes }: ApiKey) {
  return (
    <div className="row scopes">
      {scopes.map((scope) => (
        <Badge key={scope}>{scope}</Badge>
      ))}
    </div>
  );
}
