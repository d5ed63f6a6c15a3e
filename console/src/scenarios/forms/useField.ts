import { type ChangeEvent, useState } from "react";
import { useEditor } from "../builder/editor";
import { at, type Json, type Path, pointerTo, put } from "../model/json";

/** The value at a path of the draft, with whatever the validator says of it. */
export function useField(path: Path) {
  const { scenario, edit, findings } = useEditor();
  const pointer = pointerTo(path);
  const own = findings.filter((finding) => finding.pointer === pointer && finding.severity === "error");
  return {
    value: at(scenario, path),
    set: (value: Json | undefined) => edit((now) => put(now, path, value)),
    /** For keystrokes, which are undone together. */
    type: (value: Json | undefined) => edit((now) => put(now, path, value), pointer),
    error: own.map(({ message }) => message).join(" ") || undefined,
  };
}

/** Props for a control that keeps the text as typed until it is left, though the draft may hold it tidied. */
export function useTyping(stored: string, onType: (text: string) => void) {
  const [typed, setTyped] = useState<string>();
  return {
    value: typed ?? stored,
    onChange({ target }: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) {
      setTyped(target.value);
      onType(target.value);
    },
    onBlur: () => setTyped(undefined),
  };
}
