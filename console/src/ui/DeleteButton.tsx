import { Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useMessages } from "../i18n/language";
import { IconButton } from "./Button";
import type { Entries } from "./Form";
import { FormDialog } from "./FormDialog";
import { messages } from "./messages";

interface Props {
  /** What goes. */
  name: string;
  consequence: string;
  verb?: string;
  onDelete(entries: Entries): unknown;
  /** Further fields of the question. */
  children?: ReactNode;
}

/** Asks before it deletes. */
export function DeleteButton({ name, consequence, verb, onDelete, children }: Props) {
  const t = useMessages(messages);
  const [asking, setAsking] = useState(false);
  const action = verb ?? t.delete;
  const title = `${action}: ${name}`;
  return (
    <>
      <IconButton small icon={Trash2} label={title} onClick={() => setAsking(true)} />
      {asking && (
        <FormDialog
          danger
          title={title}
          submitLabel={action}
          onSubmit={onDelete}
          onClose={() => setAsking(false)}
        >
          <p>{consequence}</p>
          {children}
        </FormDialog>
      )}
    </>
  );
}
