import { addressOf } from "../../api/http";
import { useApi } from "../../api/resources";
import { useMessages } from "../../i18n/language";
import { CodeBlock } from "../../ui/CodeBlock";
import { Dialog } from "../../ui/Dialog";
import { messages } from "./messages";

export interface Credential {
  token: string;
  mayChat: boolean;
}

export function Issued({
  credential: { token, mayChat },
  onClose,
}: {
  credential: Credential;
  onClose(): void;
}) {
  const t = useMessages(messages);
  const curl = [
    `curl -N '${addressOf(`/api/v1/workspaces/${useApi().workspaceId}/messages`)}'`,
    `-H 'Authorization: Bearer ${token}'`,
    "-H 'Content-Type: application/json'",
    `-d '${JSON.stringify({ command: t.hello })}'`,
  ];
  return (
    <Dialog wide title={t.issued} onClose={onClose}>
      <p className="muted">{t.issuedHint}</p>
      <CodeBlock>{token}</CodeBlock>
      {mayChat && (
        <>
          <p className="muted">{t.tryIt}</p>
          <CodeBlock>{curl.join(" \\\n  ")}</CodeBlock>
        </>
      )}
    </Dialog>
  );
}
