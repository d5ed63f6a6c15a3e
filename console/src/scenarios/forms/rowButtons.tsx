// The buttons that lengthen and shorten a list in a form.

import { Plus, X } from "lucide-react";
import { useMessages } from "../../i18n/language";
import { Button, IconButton } from "../../ui/Button";
import { messages } from "./messages";

export function AddRow({ label, ...button }: { label: string; disabled?: boolean; onClick(): void }) {
  return (
    <Button small variant="quiet" icon={Plus} {...button}>
      {label}
    </Button>
  );
}

export function RemoveRow({ name, onClick }: { name: string; onClick(): void }) {
  const t = useMessages(messages);
  return <IconButton small icon={X} label={t.remove(name)} onClick={onClick} />;
}
