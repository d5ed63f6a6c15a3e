import { useState } from "react";
import { useApi } from "../../api/resources";
import { useMessages } from "../../i18n/language";
import { Button } from "../../ui/Button";
import { CodeBlock } from "../../ui/CodeBlock";
import { TextField } from "../../ui/Field";
import { Fold } from "../../ui/Fold";
import { FormDialog } from "../../ui/FormDialog";
import { Section } from "../../ui/Page";
import { SettingsForm } from "../SettingsForm";
import { useWorkspacePath } from "../useSettings";
import { type Credential, Issued } from "./Issued";
import { Keys } from "./Keys";
import { messages } from "./messages";
import { useKeys } from "./useKeys";

export function Developers() {
  const t = useMessages(messages);
  const { workspaceId } = useApi();
  const keys = useKeys();
  const [issued, setIssued] = useState<Credential>();

  function show(credential: Credential) {
    setIssued(credential);
    void keys.mutate();
  }

  return (
    <>
      <Keys onIssued={show} />
      <Section title={t.workspaceId}>
        <CodeBlock>{workspaceId}</CodeBlock>
      </Section>
      <Webhook />
      <LegacyToken onIssued={show} />
      {issued && <Issued credential={issued} onClose={() => setIssued(undefined)} />}
    </>
  );
}

function Webhook() {
  const t = useMessages(messages);
  return (
    <Section title={t.webhook} description={t.webhookHint}>
      <SettingsForm read={(entries) => ({ webhookUrl: entries.text("url").trim() || null })}>
        {({ webhookUrl, webhookSecret }) => (
          <>
            <TextField
              label={t.webhookUrl}
              name="url"
              type="url"
              placeholder="https://example.com/madi"
              defaultValue={webhookUrl ?? ""}
            />
            <Fold summary={t.signingSecret}>
              <CodeBlock>{webhookSecret}</CodeBlock>
              <p className="hint">{t.signingHint}</p>
            </Fold>
          </>
        )}
      </SettingsForm>
    </Section>
  );
}

function LegacyToken({ onIssued }: { onIssued(credential: Credential): void }) {
  const t = useMessages(messages);
  const api = useApi();
  const path = useWorkspacePath("/webhook-token");
  const [asking, setAsking] = useState(false);

  async function issue() {
    const { token } = await api.post<{ token: string }>(path);
    onIssued({ token, mayChat: true });
  }

  return (
    <Section
      title={t.legacy}
      description={t.legacyHint}
      actions={<Button onClick={() => setAsking(true)}>{t.issueToken}</Button>}
    >
      {asking && (
        <FormDialog
          title={t.issueToken}
          submitLabel={t.issueSubmit}
          onSubmit={issue}
          onClose={() => setAsking(false)}
        >
          <p>{t.replacesToken}</p>
        </FormDialog>
      )}
    </Section>
  );
}
