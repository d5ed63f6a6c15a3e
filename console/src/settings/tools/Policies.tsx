import { useMessages } from "../../i18n/language";
import { Checkbox } from "../../ui/Field";
import { Section } from "../../ui/Page";
import { Segments } from "../../ui/Segments";
import { toastError } from "../../ui/Toast";
import type { Change, Policy, WorkspaceSettings } from "../useSettings";
import { AddForm } from "./AddForm";
import { messages } from "./messages";

const ASKING_BY_DEFAULT = ["bash", "web_fetch"];

export function Policies({ settings, change }: { settings: WorkspaceSettings; change: Change }) {
  const t = useMessages(messages);
  const descriptions = new Map([
    ...Object.entries(t.builtIn),
    ...settings.httpTools.map(({ name, description }) => [name, description] as const),
  ]);
  const chosen = new Map(Object.entries(settings.toolPolicy));
  const mcpTools = [...chosen.keys()].filter((name) => name.startsWith("mcp__"));

  const policyOf = (name: string) =>
    chosen.get(name) ?? (name in t.builtIn && !ASKING_BY_DEFAULT.includes(name) ? "allow" : "ask");
  const choose = (name: string, policy: Policy) =>
    change(({ toolPolicy }) => ({ toolPolicy: { ...toolPolicy, [name]: policy } }));
  const restrict = (membersOnly: boolean) =>
    change(() => ({ approvers: membersOnly ? "members" : "anyone" }));

  return (
    <Section title={t.policy} description={t.policyHint}>
      <ul className="card policies">
        {[...descriptions.keys(), ...mcpTools].map((name) => (
          <li key={name}>
            <code>{name}</code>
            <span className="hint">{descriptions.get(name)}</span>
            <Segments
              label={name}
              options={t.policies}
              value={policyOf(name)}
              onChange={(policy) => choose(name, policy).catch(toastError)}
            />
          </li>
        ))}
      </ul>
      {settings.mcpServers.length > 0 && (
        <AddForm
          label={t.mcpTool}
          hint={t.mcpToolHint}
          placeholder={`mcp__${settings.mcpServers[0]?.name}__tool`}
          onAdd={(name) => choose(name, "ask")}
        />
      )}
      <Checkbox
        label={t.membersOnly}
        hint={t.membersOnlyHint}
        checked={settings.approvers === "members"}
        onChange={(event) => restrict(event.target.checked).catch(toastError)}
      />
    </Section>
  );
}
