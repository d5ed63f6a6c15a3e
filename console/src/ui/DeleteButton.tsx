import { Trash2 } from "lucide-react";
import { useState } from "react";
import { useMessages } from "../i18n/language";
import { IconButton } from "./Button";
import { FormDialog } from "./FormDialog";
import { messages } from "./messages";

interface Props {
  /** What goes. */
  name: string;
  consequence: string;
  verb?: string;
  onDelete(): unknown;
}

/** Asks before it deletes. */
export function DeleteButton({ name, consequence, verb, onDelete }: Props) {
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
        </FormDialog>
      )}
    </>
  );
}
