import { Pencil, Plus } from "lucide-react";
import { type ComponentType, useState } from "react";
import { useMessages } from "../../i18n/language";
import { Button, IconButton } from "../../ui/Button";
import { DeleteButton } from "../../ui/DeleteButton";
import { FormDialog } from "../../ui/Dialog";
import type { Entries } from "../../ui/Form";
import { messages as shared } from "../../ui/messages";
import { Section } from "../../ui/Page";
import { Table } from "../../ui/Table";
import type { McpServer } from "../useSettings";
import { messages } from "./messages";

interface Props<Remote> {
  words: Record<"title" | "description" | "add" | "empty", string>;
  remotes: Remote[];
  Fields: ComponentType<{ of?: Remote }>;
  read(entries: Entries): Remote;
  save(edit: (latest: Remote[]) => Remote[]): Promise<void>;
}

/** A list of HTTP tools, or of MCP servers. */
export function Remotes<Remote extends McpServer>({ words, remotes, Fields, read, save }: Props<Remote>) {
  const t = useMessages(messages);
  const { edit } = useMessages(shared);
  const [editing, setEditing] = useState<{ old?: Remote }>();

  const remove = ({ name }: Remote) => save((latest) => latest.filter((each) => each.name !== name));
  const put = (remote: Remote, old?: Remote) =>
    save((latest) => {
      const index = latest.findIndex(({ name }) => name === old?.name);
      return index < 0 ? [...latest, remote] : latest.with(index, remote);
    });

  return (
    <Section
      title={words.title}
      description={words.description}
      actions={
        <Button icon={Plus} onClick={() => setEditing({})}>
          {words.add}
        </Button>
      }
    >
      <Table
        rows={remotes}
        rowKey={({ name }) => name}
        empty={words.empty}
        columns={[
          { title: t.name, cell: ({ name }) => <code>{name}</code> },
          { title: t.url, cell: ({ url }) => <span className="muted">{url}</span> },
        ]}
        actions={(remote) => (
          <>
            <IconButton
              small
              icon={Pencil}
              label={`${edit}: ${remote.name}`}
              onClick={() => setEditing({ old: remote })}
            />
            <DeleteButton name={remote.name} consequence={t.removal} onDelete={() => remove(remote)} />
          </>
        )}
      />
      {editing && (
        <FormDialog
          wide
          title={editing.old?.name ?? words.add}
          onSubmit={(entries) => put(read(entries), editing.old)}
          onClose={() => setEditing(undefined)}
        >
          <Fields of={editing.old} />
        </FormDialog>
      )}
    </Section>
  );
}
