import "./segments.css";
import { type KeyboardEvent, useId } from "react";

interface Props<Value extends string> {
  label: string;
  /** From each value to its words. */
  options: Record<Value, string>;
  value: Value;
  onChange(value: NoInfer<Value>): unknown;
}

/** A choice among a few, all in sight. It takes effect at once, so arrows only move the focus, and Space chooses. */
export function Segments<Value extends string>({ label, options, value, onChange }: Props<Value>) {
  const name = useId();
  return (
    <div className="segments" role="radiogroup" aria-label={label}>
      {(Object.keys(options) as Value[]).map((option) => (
        <label key={option}>
          <input
            type="radio"
            name={name}
            checked={option === value}
            onChange={() => onChange(option)}
            onKeyDown={moveFocus}
          />
          {options[option]}
        </label>
      ))}
    </div>
  );
}

function moveFocus(event: KeyboardEvent<HTMLInputElement>) {
  if (!event.key.startsWith("Arrow")) return;
  event.preventDefault();
  const label = event.currentTarget.parentElement;
  const next = /Left|Up/.test(event.key) ? label?.previousElementSibling : label?.nextElementSibling;
  next?.querySelector("input")?.focus();
}
