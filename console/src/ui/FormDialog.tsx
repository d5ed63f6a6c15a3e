import { useState } from "react";
import { useMessages } from "../i18n/language";
import { Button } from "./Button";
import { Dialog, type DialogProps } from "./Dialog";
import { type Entries, Form, type FormProps } from "./Form";
import { messages } from "./messages";
import { UnsavedGuard } from "./UnsavedGuard";

/**
 * Asks for something, or only for a confirmation, and closes once `onSubmit` has succeeded.
 * Once something is typed, every way out but Cancel asks first.
 */
export function FormDialog({
  title,
  onClose,
  wide,
  onSubmit,
  ...form
}: DialogProps & Omit<FormProps, "onCancel">) {
  const t = useMessages(messages);
  const [isEdited, setEdited] = useState(false);
  const [isSubmitting, setSubmitting] = useState(false);
  const [isAsking, setAsking] = useState(false);

  async function submit(entries: Entries) {
    setAsking(false);
    setSubmitting(true);
    try {
      await onSubmit(entries);
      onClose();
    } finally {
      setSubmitting(false);
    }
  }

  return (
    <Dialog {...{ title, wide }} onClose={isEdited ? () => setAsking(true) : onClose}>
      <div onChange={() => setEdited(true)}>
        <Form {...form} onCancel={onClose} onSubmit={submit} />
      </div>
      {isAsking && (
        <div className="row discard" role="alert">
          <p>{t.discardTitle}</p>
          <Button small autoFocus onClick={() => setAsking(false)}>
            {t.keepEditing}
          </Button>
          <Button small variant="danger" onClick={onClose}>
            {t.discard}
          </Button>
        </div>
      )}
      {/* `onSubmit` itself may go to another page. */}
      {isEdited && !isSubmitting && <UnsavedGuard />}
    </Dialog>
  );
}
