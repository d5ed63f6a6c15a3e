import { X } from "lucide-react";
import { useMessages } from "../../i18n/language";
import { IconButton } from "../../ui/Button";
import { useEditor } from "../builder/editor";
import { put, textAt } from "../model/json";
import type { Part } from "../model/parts";
import { unknownKeys } from "../model/unknownKeys";
import { messages } from "./messages";

/** What an imported file had that the format lacks. It is kept until it is removed here. */
export function UnknownKeys({ part }: { part: Part }) {
  const t = useMessages(messages);
  const { scenario, edit } = useEditor();
  const paths = unknownKeys(scenario, part);
  if (paths.length === 0) return null;
  return (
    <fieldset className="field group">
      <legend>{t.unknownKeys}</legend>
      {paths.map((path) => (
        <div key={path.join("/")} className="controls">
          <code className="truncated">
            {path.at(-1)}: {textAt(scenario, path)}
          </code>
          <IconButton
            small
            icon={X}
            label={t.remove(String(path.at(-1)))}
            onClick={() => edit((now) => put(now, path, undefined))}
          />
        </div>
      ))}
    </fieldset>
  );
}
