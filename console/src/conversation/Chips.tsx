import { BookOpen, FileText } from "lucide-react";
import { useState } from "react";
import type { Attachment, Reference } from "../api/events";
import { download } from "../api/files";
import { useApi } from "../api/resources";
import { useFormat } from "../i18n/format";
import { useMessages } from "../i18n/language";
import { Button } from "../ui/Button";
import { DocumentDialog } from "./DocumentDialog";
import { messages } from "./messages";

export function Attachments({ files }: { files?: Attachment[] }) {
  const api = useApi();
  const format = useFormat();
  if (!files?.length) return null;
  return (
    <div className="row chips">
      {files.map((file) => (
        <Button key={file.file_id} small icon={FileText} onClick={() => download(api, file)}>
          <span className="truncated">{file.filename}</span>
          <span className="hint">{format.bytes(file.size)}</span>
        </Button>
      ))}
    </div>
  );
}

export function References({ references }: { references: Reference[] }) {
  const t = useMessages(messages);
  const [opened, setOpened] = useState<Reference>();
  return (
    <div className="row chips">
      <span className="hint">{t.sources}</span>
      {references.map((reference) => (
        <Button
          key={reference.source + reference.path}
          small
          icon={BookOpen}
          onClick={() => setOpened(reference)}
        >
          <span className="truncated">{reference.path}</span>
        </Button>
      ))}
      {opened && (
        <DocumentDialog
          shelf={opened.source === "wiki_read" ? "wiki" : "knowledge"}
          path={opened.path}
          onClose={() => setOpened(undefined)}
        />
      )}
    </div>
  );
}
