import { useMessages } from "../../i18n/language";
import { Checkbox } from "../../ui/Field";
import { Section } from "../../ui/Page";
import { Segments } from "../../ui/Segments";
import { toastError } from "../../ui/Toast";
import type { Change, Policy, WorkspaceSettings } from "../useSettings";
import { AddForm } from "./AddForm";
import { messages } from "./messages";

export function Policies({ settings, change }: { settings: WorkspaceSettings; change: Change }) {
  const t = useMessages(messages);
  const described: Record<string, string> = t.builtIn;
  const descriptions = new Map([
    ...Object.keys(settings.builtInTools).map((name) => [name, described[name]] as const),
    ...settings.httpTools.map(({ name, description }) => [name, description] as const),
  ]);
  const policies = new Map(Object.entries({ ...settings.builtInTools, ...settings.toolPolicy }));
  const mcpTools = [...policies.keys()].filter((name) => name.startsWith("mcp__"));

  const choose = (name: string, policy: Policy) =>
    change(({ toolPolicy }) => ({ toolPolicy: { ...toolPolicy, [name]: policy } }));
  const list = (name: string) =>
    change(({ toolPolicy }) => ({ toolPolicy: { [name]: "ask", ...toolPolicy } }));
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
              value={policies.get(name) ?? "ask"}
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
          onAdd={list}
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
