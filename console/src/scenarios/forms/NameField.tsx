import { Field } from "../../ui/Field";
import { useEditor } from "../builder/editor";
import { keysAt } from "../model/json";
import { HOMES, type NamedKind } from "../model/parts";
import { rename } from "../model/renaming";
import { NameInput } from "./controls";

export function NameField({ kind, name, label }: { kind: NamedKind; name: string; label: string }) {
  const { scenario, edit, selected, select } = useEditor();

  function onRename(to: string) {
    edit((now) => rename(now, kind, name, to));
    if (selected?.kind === kind) select({ kind, name: to });
  }

  return (
    <Field label={label}>
      {(tie) => <NameInput {...tie} {...{ name, kind, onRename }} taken={keysAt(scenario, HOMES[kind])} />}
    </Field>
  );
}
