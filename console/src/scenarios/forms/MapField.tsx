import type { ReactNode } from "react";
import { useEditor } from "../builder/editor";
import { discard, freshName, type Json, keysAt, type Path, put, renameKey } from "../model/json";
import { NameInput, Picker } from "./controls";
import { type FieldProps, Group } from "./fields";
import { AddRow, RemoveRow } from "./rowButtons";

interface Props extends FieldProps {
  /** The keys to choose from or, if they are typed, what a new one is called. */
  keys: string[] | string;
  keyLabel: string;
  addLabel: string;
  initial: Json;
  /** The control for the value at this path. */
  children(path: Path, key: string): ReactNode;
}

/** Rows of a key and its value. */
export function MapField({ keys, keyLabel, addLabel, initial, children, ...field }: Props) {
  const { scenario, edit } = useEditor();
  const { path } = field;
  const taken = keysAt(scenario, path);
  const unused =
    typeof keys === "string" ? [freshName(keys, taken)] : keys.filter((key) => !taken.includes(key));
  const [next] = unused;

  return (
    <Group {...field}>
      {[...taken.entries()].map(([index, key]) => {
        const rename = (to: string) => edit((now) => renameKey(now, path, key, to));
        return (
          <div key={index} className="map-row">
            {typeof keys === "string" ? (
              <NameInput aria-label={keyLabel} name={key} taken={taken} onRename={rename} />
            ) : (
              <Picker
                aria-label={keyLabel}
                value={key}
                choices={keys.filter((each) => each === key || unused.includes(each))}
                onPick={rename}
              />
            )}
            {children([...path, key], key)}
            <RemoveRow name={key} onClick={() => edit((now) => discard(now, [...path, key]))} />
          </div>
        );
      })}
      <AddRow
        label={addLabel}
        disabled={next === undefined}
        onClick={() => edit((now) => put(now, [...path, next ?? ""], initial))}
      />
    </Group>
  );
}
