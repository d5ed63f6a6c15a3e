import { useOne } from "../../api/resources";
import { useMessages } from "../../i18n/language";
import { useWorkspace } from "../../shell/workspace";
import { useEditor } from "../builder/editor";
import { asText, type Json, type Path } from "../model/json";
import { slotNames } from "../model/scenario";
import { vocabulary } from "../vocabulary";
import { StringField } from "./fields";
import { MapField } from "./MapField";
import { messages } from "./messages";
import { PassedSlots } from "./PassedSlots";
import { useField, useTyping } from "./useField";

export function CallFields({ path }: { path: Path }) {
  const t = useMessages(messages);
  const { stems } = useMessages(vocabulary);
  const { scenario } = useEditor();
  const { workspace, isOwner } = useWorkspace();
  const { data } = useOne<{ httpTools?: { name: string }[] }>(
    isOwner ? `/v1/workspaces/${workspace.id}` : null,
  );
  const tools = ["notify", ...(data?.httpTools ?? []).map(({ name }) => name)];
  return (
    <>
      <StringField path={[...path, "tool"]} label={t.tool} hint={t.toolHint} suggestions={tools} />
      <MapField
        path={[...path, "args"]}
        label={t.args}
        hint={t.argsHint}
        keys={stems.argument}
        keyLabel={t.argument}
        addLabel={t.addArgument}
        initial=""
      >
        {(own) => <ArgumentValue path={own} />}
      </MapField>
      <PassedSlots path={[...path, "with"]} />
      <MapField
        path={[...path, "into"]}
        label={t.into}
        hint={t.intoHint}
        keys={slotNames(scenario)}
        keyLabel={t.slot}
        addLabel={t.addInto}
        initial=""
      >
        {(own) => <ResultPath path={own} />}
      </MapField>
    </>
  );
}

function ArgumentValue({ path }: { path: Path }) {
  const t = useMessages(messages);
  const { value = null, type } = useField(path);
  const isPlainText = typeof value === "string" && fromTyped(value) === value;
  const typing = useTyping(isPlainText ? value : JSON.stringify(value), (text) => type(fromTyped(text)));
  return <textarea rows={1} aria-label={t.value} {...typing} />;
}

/** JSON if it is that, else text. */
function fromTyped(text: string): Json {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

function ResultPath({ path }: { path: Path }) {
  const t = useMessages(messages);
  const { value, type, error } = useField(path);
  return (
    <input
      aria-label={t.resultField}
      placeholder={t.resultField}
      aria-invalid={Boolean(error)}
      value={asText(value)}
      onChange={(event) => type(event.target.value)}
    />
  );
}
