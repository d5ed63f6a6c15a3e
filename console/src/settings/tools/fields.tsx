/** The forms of an HTTP tool and of an MCP server, and how each is read back. */
import { language, useMessages } from "../../i18n/language";
import { Checkbox, SelectField, TextArea, TextField } from "../../ui/Field";
import type { Entries } from "../../ui/Form";
import type { HttpTool, McpServer } from "../useSettings";
import { messages } from "./messages";

const METHODS = ["GET", "POST", "PUT", "PATCH", "DELETE"];
const NO_PARAMETERS = { type: "object", properties: {} };
// biome-ignore lint/suspicious/noTemplateCurlyInString: this is how a header names a secret
const SECRET = "${API_TOKEN}";

export function McpServerFields({ of }: { of?: McpServer }) {
  const t = useMessages(messages);
  return (
    <>
      <TextField label={t.name} name="name" defaultValue={of?.name} placeholder="crm" required />
      <TextField
        label={t.url}
        name="url"
        defaultValue={of?.url}
        placeholder="https://example.com/mcp"
        required
      />
      <HeadersField headers={of?.headers} />
    </>
  );
}

export function HttpToolFields({ of }: { of?: HttpTool }) {
  const t = useMessages(messages);
  return (
    <>
      <div className="field-row">
        <TextField label={t.name} name="name" defaultValue={of?.name} placeholder="find_order" required />
        <SelectField label={t.method} name="method" defaultValue={of?.method}>
          {METHODS.map((method) => (
            <option key={method}>{method}</option>
          ))}
        </SelectField>
      </div>
      <TextField
        label={t.url}
        hint={t.urlHint}
        name="url"
        defaultValue={of?.url}
        placeholder="https://example.com/orders/{id}"
        required
      />
      <TextArea
        label={t.description}
        hint={t.descriptionHint}
        name="description"
        rows={2}
        defaultValue={of?.description}
      />
      <HeadersField headers={of?.headers} />
      <TextArea
        label={t.parameters}
        name="parameters"
        className="mono"
        rows={5}
        spellCheck={false}
        defaultValue={JSON.stringify(of?.parameters ?? NO_PARAMETERS, null, 2)}
      />
      <Checkbox label={t.readOnly} hint={t.readOnlyHint} name="readOnly" defaultChecked={of?.readOnly} />
    </>
  );
}

function HeadersField({ headers = {} }: { headers?: Record<string, string> }) {
  const t = useMessages(messages);
  const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}`);
  return (
    <TextArea
      label={t.headers}
      hint={t.headersHint(SECRET)}
      name="headers"
      className="mono"
      rows={2}
      spellCheck={false}
      placeholder={`Authorization: Bearer ${SECRET}`}
      defaultValue={lines.join("\n")}
    />
  );
}

export function readMcpServer(entries: Entries): McpServer {
  return {
    name: entries.text("name").trim(),
    url: entries.text("url"),
    headers: readHeaders(entries.text("headers")),
  };
}

export function readHttpTool(entries: Entries): HttpTool {
  return {
    ...readMcpServer(entries),
    method: entries.text("method"),
    description: entries.text("description"),
    parameters: readParameters(entries.text("parameters")),
    readOnly: entries.has("readOnly"),
  };
}

function readHeaders(text: string): Record<string, string> {
  const pairs = text.split("\n").flatMap((line, index) => {
    if (!line.trim()) return [];
    const colon = line.indexOf(":");
    if (colon < 0) throw new Error(messages[language.get()].badHeader(index + 1));
    return [[line.slice(0, colon).trim(), line.slice(colon + 1).trim()]];
  });
  return Object.fromEntries(pairs);
}

function readParameters(text: string): object {
  try {
    return JSON.parse(text.trim() || "{}");
  } catch (error) {
    throw new Error(messages[language.get()].badJson((error as Error).message));
  }
}
