import { Plus } from "lucide-react";
import { useState } from "react";
import { useApi } from "../../api/resources";
import { useMessages } from "../../i18n/language";
import { useWorkspace } from "../../shell/workspace";
import { Badge } from "../../ui/Badge";
import { Button } from "../../ui/Button";
import { DeleteButton } from "../../ui/DeleteButton";
import { Options } from "../../ui/Field";
import { FormDialog } from "../../ui/FormDialog";
import { Loaded } from "../../ui/Loaded";
import { Section } from "../../ui/Page";
import { Table } from "../../ui/Table";
import { useWorkspacePath } from "../useSettings";
import { AddMember } from "./AddMember";
import { messages } from "./messages";
import { type Member, useMembers } from "./useMembers";

type Standing = Member["role" | "status"];

export function Members() {
  const t = useMessages(messages);
  const api = useApi();
  const path = useWorkspacePath("/members");
  const { user, reloadWorkspaces } = useWorkspace();
  const members = useMembers();
  const [adding, setAdding] = useState(false);
  const [change, setChange] = useState<{ member: Member; field: "role" | "status"; to: Standing }>();
  // The change may have been to one's own standing.
  const reload = () => Promise.all([members.mutate(), reloadWorkspaces()]);

  const email = (member: Member) => (
    <>
      {member.email} {member.userId === user.id && <Badge>{t.you}</Badge>}
    </>
  );
  const choice = (field: "role" | "status", options: Record<string, string>) => (member: Member) => (
    <select
      aria-label={`${t[field]}: ${member.email}`}
      value={member[field]}
      onChange={({ target }) => setChange({ member, field, to: target.value as Standing })}
    >
      <Options of={options} />
    </select>
  );

  return (
    <Section
      title={t.title}
      description={t.description}
      actions={
        <Button icon={Plus} onClick={() => setAdding(true)}>
          {t.add}
        </Button>
      }
    >
      <Loaded resource={members}>
        {(rows) => (
          <Table
            rows={rows}
            rowKey={({ userId }) => userId}
            columns={[
              { title: t.email, cell: email },
              { title: t.role, cell: choice("role", t.roles) },
              { title: t.status, cell: choice("status", t.statuses) },
            ]}
            actions={({ userId, email }) => (
              <DeleteButton
                verb={t.remove}
                name={email}
                consequence={t.removal}
                onDelete={() => api.delete(`${path}/${userId}`).then(reload)}
              />
            )}
          />
        )}
      </Loaded>
      {adding && <AddMember onAdded={reload} onClose={() => setAdding(false)} />}
      {change && (
        <FormDialog
          danger={change.to === "MEMBER" || change.to === "SUSPENDED"}
          title={`${t.changes[change.to].verb}: ${change.member.email}`}
          submitLabel={t.changes[change.to].verb}
          onSubmit={() =>
            api.patch(`${path}/${change.member.userId}`, { [change.field]: change.to }).then(reload)
          }
          onClose={() => setChange(undefined)}
        >
          <p>{t.changes[change.to].consequence}</p>
          {change.member.userId === user.id && <p>{t.yourself}</p>}
        </FormDialog>
      )}
    </Section>
  );
}
