import { useState } from "react";
import { useMessages } from "../../i18n/language";
import { Button } from "../../ui/Button";
import { Field } from "../../ui/Field";
import { messages } from "../../ui/messages";
import { describeError } from "../../ui/Problem";
import { UnsavedGuard } from "../../ui/UnsavedGuard";

interface Props {
  label: string;
  hint?: string;
  placeholder: string;
  onAdd(text: string): Promise<void>;
}

/** One line that adds to a list. */
export function AddForm({ label, hint, placeholder, onAdd }: Props) {
  const t = useMessages(messages);
  const [text, setText] = useState("");
  const [error, setError] = useState<string>();

  async function add() {
    try {
      await onAdd(text.trim());
      setText((now) => (now === text ? "" : now)); // the next one may have been begun
      setError(undefined);
    } catch (refusal) {
      setError(describeError(refusal));
    }
  }

  return (
    <form onSubmit={(event) => event.preventDefault()}>
      <Field {...{ label, hint, error }}>
        {(tied) => (
          <div className="add-line">
            <input
              {...tied}
              className="mono"
              placeholder={placeholder}
              value={text}
              onChange={(event) => setText(event.target.value)}
            />
            <Button type="submit" disabled={!text.trim()} onClick={add}>
              {t.add}
            </Button>
          </div>
        )}
      </Field>
      {text.trim() && <UnsavedGuard />}
    </form>
  );
}
