import { type ComponentProps, type ReactNode, useId } from "react";

interface Labelled {
  label: string;
  hint?: ReactNode;
  error?: string;
}

interface ControlProps {
  id: string;
  "aria-describedby"?: string;
  "aria-invalid": boolean;
}

/** Any control, tied to its label and to a hint or an error. */
export function Field({
  label,
  hint,
  error,
  children,
}: Labelled & { children(props: ControlProps): ReactNode }) {
  const id = useId();
  const note = error || hint;
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {children({ id, "aria-describedby": note ? `${id}-note` : undefined, "aria-invalid": Boolean(error) })}
      {note && (
        <p id={`${id}-note`} className={error ? "hint invalid" : "hint"}>
          {note}
        </p>
      )}
    </div>
  );
}

export function TextField({ label, hint, error, ...input }: Labelled & ComponentProps<"input">) {
  return <Field {...{ label, hint, error }}>{(tied) => <input {...tied} {...input} />}</Field>;
}

export function TextArea({ label, hint, error, ...input }: Labelled & ComponentProps<"textarea">) {
  return <Field {...{ label, hint, error }}>{(tied) => <textarea rows={3} {...tied} {...input} />}</Field>;
}

export function SelectField({ label, hint, error, ...input }: Labelled & ComponentProps<"select">) {
  return <Field {...{ label, hint, error }}>{(tied) => <select {...tied} {...input} />}</Field>;
}

/** The options of a select, from each value to its words. */
export function Options({ of }: { of: Record<string, string> }) {
  return Object.entries(of).map(([value, words]) => (
    <option key={value} value={value}>
      {words}
    </option>
  ));
}

export function Checkbox({ label, hint, ...input }: Omit<Labelled, "error"> & ComponentProps<"input">) {
  return (
    <label className="checkbox">
      <input type="checkbox" {...input} />
      <span>
        {label} {hint && <span className="hint">{hint}</span>}
      </span>
    </label>
  );
}
