import { useState } from "react";
import { documentPath, type Shelf } from "../../api/files";
import { useAll, useApi } from "../../api/resources";
import { DocumentDialog } from "../../conversation/DocumentDialog";
import { useFormat } from "../../i18n/format";
import { useMessages } from "../../i18n/language";
import { useWorkspace } from "../../shell/workspace";
import { DeleteButton } from "../../ui/DeleteButton";
import { Loaded } from "../../ui/Loaded";
import { Section } from "../../ui/Page";
import { Table } from "../../ui/Table";
import { messages } from "./messages";
import { Upload } from "./Upload";

interface Document {
  path: string;
  size: number;
  updated_at: string;
  unreadable: string | null;
}

export function Knowledge() {
  return (
    <>
      <Documents shelf="knowledge" />
      <Documents shelf="wiki" />
    </>
  );
}

function Documents({ shelf }: { shelf: Shelf }) {
  const t = useMessages(messages);
  const format = useFormat();
  const api = useApi();
  const { isOwner } = useWorkspace();
  const documents = useAll<Document>(shelf);
  const [opened, setOpened] = useState<string>();
  const reload = () => documents.mutate();

  const name = ({ path, unreadable }: Document) => (
    <>
      <button type="button" className="link" onClick={() => setOpened(path)}>
        {path}
      </button>
      {unreadable && <p className="hint invalid">{`${t.unreadable}: ${unreadable}`}</p>}
    </>
  );

  return (
    <Section
      title={t[shelf]}
      description={t[`${shelf}Hint`]}
      actions={<Upload shelf={shelf} onUploaded={reload} />}
    >
      <Loaded resource={documents}>
        {(rows) => (
          <Table
            rows={rows}
            rowKey={({ path }) => path}
            empty={t.empty}
            columns={[
              { title: t.path, cell: name },
              { title: t.size, cell: ({ size }) => format.bytes(size), numeric: true },
              { title: t.updated, cell: ({ updated_at }) => format.time(updated_at), numeric: true },
            ]}
            actions={({ path }) =>
              isOwner && (
                <DeleteButton
                  name={path}
                  consequence={t.removal}
                  onDelete={() => api.delete(documentPath(shelf, path)).then(reload)}
                />
              )
            }
          />
        )}
      </Loaded>
      {opened && <DocumentDialog shelf={shelf} path={opened} onClose={() => setOpened(undefined)} />}
    </Section>
  );
}
