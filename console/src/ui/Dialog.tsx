import { X } from "lucide-react";
import { type ReactNode, useId, useLayoutEffect, useRef } from "react";
import { useMessages } from "../i18n/language";
import { IconButton } from "./Button";
import { Form, type FormProps } from "./Form";
import { messages } from "./messages";

interface Props {
  title: string;
  onClose(): void;
  wide?: boolean;
  children?: ReactNode;
}

/** Modal, and open for as long as it is rendered. */
export function Dialog({ title, onClose, wide, children }: Props) {
  const t = useMessages(messages);
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    return () => dialog?.close(); // gives the focus back
  }, []);

  return (
    <dialog
      ref={ref}
      className={wide ? "dialog wide" : "dialog"}
      aria-labelledby={titleId}
      onCancel={onClose}
    >
      <h2 id={titleId}>{title}</h2>
      <div className="stack">{children}</div>
      {/* Last, so that the first control of the content gets the focus. */}
      <IconButton icon={X} label={t.close} onClick={onClose} />
    </dialog>
  );
}

/** Asks for something, or only for a confirmation, and closes once `onSubmit` has succeeded. */
export function FormDialog({ title, onClose, wide, onSubmit, ...form }: Props & Omit<FormProps, "onCancel">) {
  return (
    <Dialog {...{ title, onClose, wide }}>
      <Form
        {...form}
        onCancel={onClose}
        onSubmit={async (entries) => {
          await onSubmit(entries);
          onClose();
        }}
      />
    </Dialog>
  );
}
