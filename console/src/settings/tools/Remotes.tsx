import { Pencil, Plus } from "lucide-react";
import { type ComponentType, useState } from "react";
import { useMessages } from "../../i18n/language";
import { Button, IconButton } from "../../ui/Button";
import { DeleteButton } from "../../ui/DeleteButton";
import type { Entries } from "../../ui/Form";
import { FormDialog } from "../../ui/FormDialog";
import { messages as shared } from "../../ui/messages";
import { Section } from "../../ui/Page";
import { Table } from "../../ui/Table";
import { useMerge } from "../useMerge";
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
export function Remotes<Remote extends McpServer>(props: Props<Remote>) {
  const { words, remotes, save } = props;
  const t = useMessages(messages);
  const { edit } = useMessages(shared);
  const [editing, setEditing] = useState<{ old?: Remote }>();

  const remove = ({ name }: Remote) => save((latest) => latest.filter((each) => each.name !== name));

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
      {editing && <RemoteDialog {...props} old={editing.old} onClose={() => setEditing(undefined)} />}
    </Section>
  );
}

function RemoteDialog<Remote extends McpServer>(props: Props<Remote> & { old?: Remote; onClose(): void }) {
  const { words, Fields, read, save, old, onClose } = props;
  const { merge, conflicts } = useMerge();

  const put = (entries: Entries) =>
    save((latest) => {
      const theirs = latest.find(({ name }) => name === old?.name);
      if (!old || !theirs) return [...latest, read(entries)];
      const edited = { ...merge(entries, old, read(entries), theirs), previousName: old.name };
      return latest.with(latest.indexOf(theirs), edited);
    });

  return (
    <FormDialog wide title={old?.name ?? words.add} onSubmit={put} onClose={onClose}>
      <Fields of={old} />
      {conflicts}
    </FormDialog>
  );
}
