import { useState } from "react";
import { useMessages } from "../i18n/language";
import { Checkbox } from "../ui/Field";
import type { Entries } from "../ui/Form";
import { messages } from "./messages";
import { useSettingWords } from "./useSettingWords";

interface Conflict {
  field: string;
  theirs: unknown;
}

/**
 * Joins a form's changes to what others have saved since it was opened.
 * Where both changed a field, `merge` throws until the user agrees in `conflicts`, which belongs in the form.
 */
export function useMerge() {
  const t = useMessages(messages);
  const words = useSettingWords();
  const [shown, setShown] = useState<Conflict[]>([]);

  function merge<T>(entries: Entries, base: T, mine: T, theirs: T): T {
    const found: Conflict[] = [];
    const result = merged(base, mine, theirs, [], found) as T;
    const isAgreed = !found.length || entries.text("overwrites") === JSON.stringify(found);
    setShown(isAgreed ? [] : found);
    if (!isAgreed) throw new Error(t.notSaved);
    return result;
  }

  const seen = JSON.stringify(shown);
  const conflicts = shown.length > 0 && (
    <div key={seen} className="stack conflicts">
      {shown.map(({ field, theirs }) => (
        <div key={field}>
          <strong>{t.theirs(words.field(field))}</strong>
          <p>{words.value(field, theirs)}</p>
        </div>
      ))}
      <Checkbox label={t.overwrite} name="overwrites" value={seen} />
    </div>
  );
  return { merge, conflicts };
}

export const isSame = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

function merged(
  base: unknown,
  mine: unknown,
  theirs: unknown,
  path: string[],
  conflicts: Conflict[],
): unknown {
  if (isSame(mine, base)) return theirs;
  if (isSame(theirs, base) || isSame(theirs, mine)) return mine;
  if (isObject(base) && isObject(mine) && isObject(theirs)) {
    const keys = Object.keys({ ...mine, ...theirs });
    return Object.fromEntries(
      keys.map((key) => [key, merged(base[key], mine[key], theirs[key], [...path, key], conflicts)]),
    );
  }
  conflicts.push({ field: path.join("."), theirs });
  return mine;
}
