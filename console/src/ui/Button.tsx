import type { LucideIcon } from "lucide-react";
import { type ComponentProps, type MouseEvent, useState } from "react";
import { toastError } from "./Toast";

interface Props extends Omit<ComponentProps<"button">, "onClick"> {
  variant?: "plain" | "primary" | "quiet" | "danger";
  small?: boolean;
  icon?: LucideIcon;
  busy?: boolean;
  /** While a promise that this returns is pending, the button is busy. A failure becomes a toast. */
  onClick?(event: MouseEvent<HTMLButtonElement>): unknown;
}

export function Button(props: Props) {
  const { variant = "plain", small, icon: Icon, busy, onClick, className = "", children, ...rest } = props;
  const [pending, setPending] = useState(false);

  function click(event: MouseEvent<HTMLButtonElement>) {
    // A busy button is not disabled, since that would take the keyboard's focus away.
    if (busy || pending) return event.preventDefault();
    const result = onClick?.(event);
    if (result instanceof Promise) {
      setPending(true);
      result.catch(toastError).finally(() => setPending(false));
    }
  }

  return (
    <button
      type="button"
      className={`button ${variant} ${small ? "small" : ""} ${className}`}
      aria-busy={busy || pending}
      onClick={click}
      {...rest}
    >
      {Icon && <Icon />}
      {children}
    </button>
  );
}

export function IconButton({ label, ...rest }: Props & { label: string; icon: LucideIcon }) {
  return <Button variant="quiet" className="icon-only" aria-label={label} title={label} {...rest} />;
}
