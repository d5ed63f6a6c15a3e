import { type ReactNode, type SyntheticEvent, useState } from "react";
import { useMessages } from "../i18n/language";
import { Button } from "./Button";
import { messages } from "./messages";
import { Problem } from "./Problem";

/** What was typed into a form's named controls. */
export class Entries extends FormData {
  text(name: string): string {
    return String(this.get(name) ?? "");
  }
}

export interface FormProps {
  /** What it throws is shown in the form, which keeps what was typed. */
  onSubmit(entries: Entries): unknown;
  onCancel?(): void;
  submitLabel?: string;
  danger?: boolean;
  children?: ReactNode;
}

export function Form({ onSubmit, onCancel, submitLabel, danger, children }: FormProps) {
  const t = useMessages(messages);
  const [state, setState] = useState<{ busy?: boolean; error?: unknown }>({});

  async function submit(event: SyntheticEvent<HTMLFormElement>) {
    event.preventDefault();
    event.stopPropagation();
    setState({ busy: true });
    try {
      await onSubmit(new Entries(event.currentTarget));
      setState({});
    } catch (error) {
      setState({ error });
    }
  }

  return (
    <form className="form" onSubmit={submit}>
      {children}
      <Problem error={state.error} />
      <div className="form-actions">
        {onCancel && <Button onClick={onCancel}>{t.cancel}</Button>}
        <Button type="submit" variant={danger ? "danger" : "primary"} busy={state.busy}>
          {submitLabel ?? t.save}
        </Button>
      </div>
    </form>
  );
}
