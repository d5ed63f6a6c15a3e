import "./segments.css";
import { useId } from "react";

interface Props<Value extends string> {
  label: string;
  /** From each value to its words. */
  options: Record<Value, string>;
  value: Value;
  onChange(value: NoInfer<Value>): unknown;
}

/** A choice among a few, all in sight. */
export function Segments<Value extends string>({ label, options, value, onChange }: Props<Value>) {
  const name = useId();
  return (
    <div className="segments" role="radiogroup" aria-label={label}>
      {(Object.keys(options) as Value[]).map((option) => (
        <label key={option}>
          <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
          {options[option]}
        </label>
      ))}
    </div>
  );
}
