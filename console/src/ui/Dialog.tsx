import { X } from "lucide-react";
import { type ReactNode, useId, useLayoutEffect, useRef } from "react";
import { useMessages } from "../i18n/language";
import { IconButton } from "./Button";
import { messages } from "./messages";

export interface DialogProps {
  title: string;
  onClose(): void;
  wide?: boolean;
  children?: ReactNode;
}

/** Modal, and open for as long as it is rendered. */
export function Dialog({ title, onClose, wide, children }: DialogProps) {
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
      onCancel={(event) => {
        event.preventDefault();
        if (event.target === ref.current) onClose();
      }}
      // A browser closes the dialog at a second Esc, whatever the page says.
      onClose={() => ref.current?.showModal()}
    >
      <h2 id={titleId}>{title}</h2>
      <div className="stack">{children}</div>
      {/* Last, so that the first control of the content gets the focus. */}
      <IconButton icon={X} label={t.close} onClick={onClose} />
    </dialog>
  );
}
