import { useMessages } from "../i18n/language";
import { messages as agentMessages } from "./agent/messages";
import { messages } from "./messages";
import { messages as toolMessages } from "./tools/messages";

type Words = Record<string, string>;

/** A setting such as `toolPolicy.bash`, and its values, in the words of the forms. */
export function useSettingWords() {
  const t = useMessages(messages);
  const agent = useMessages(agentMessages);
  const tools = useMessages(toolMessages);
  const fields: Words = {
    name: tools.name,
    instructions: agent.instructions,
    timezone: agent.timezone,
    model: agent.model,
    "modelOptions.temperature": agent.temperature,
    "modelOptions.maxOutputTokens": agent.maxOutputTokens,
    "modelOptions.reasoning": agent.reasoning,
    monthlyTokens: agent.monthlyTokens,
    monthlyUsd: agent.monthlyUsd,
    dailyTokensPerCaller: agent.dailyTokens,
    toolPolicy: tools.policy,
    allowlist: tools.allowlist,
    approvers: t.approvers,
    httpTools: tools.httpTools,
    mcpServers: tools.mcpServers,
    webhookUrl: t.webhookUrl,
  };
  const values: Record<string, Words> = {
    toolPolicy: tools.policies,
    modelOptions: agent.efforts,
    approvers: t.approverKinds,
  };

  function field(path: string): string {
    const [first = "", ...rest] = path.split(".");
    return fields[path] ?? [fields[first] ?? first, ...rest].join(" › ");
  }

  function value(path: string, given: unknown): string {
    const [first = ""] = path.split(".");
    const parts = [given ?? []]
      .flat()
      .map((each) => (typeof each === "string" ? (values[first]?.[each] ?? each) : JSON.stringify(each)));
    return parts.join(", ") || t.notSet;
  }

  return { field, value };
}
