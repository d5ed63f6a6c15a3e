// Labelled controls, each tied to one path of the draft. An empty one removes its key.

import { type ReactNode, useId } from "react";
import { Field, TextField } from "../../ui/Field";
import { asText, listAt, type Path } from "../model/json";
import { type Choices, LinesInput, NumberInput, Picker } from "./controls";
import { useField } from "./useField";

export interface FieldProps {
  path: Path;
  label: string;
  hint?: string;
}

export function StringField({
  path,
  suggestions = [],
  ...input
}: FieldProps & { placeholder?: string; suggestions?: string[] }) {
  const { value, type, error } = useField(path);
  const list = useId();
  return (
    <>
      <TextField
        {...input}
        error={error}
        list={suggestions.length > 0 ? list : undefined}
        value={asText(value)}
        onChange={(event) => type(event.target.value || undefined)}
      />
      <datalist id={list}>
        {suggestions.map((each) => (
          <option key={each} value={each} />
        ))}
      </datalist>
    </>
  );
}

export function NumberField({ path, placeholder, ...labels }: FieldProps & { placeholder?: string }) {
  const { value, type, error } = useField(path);
  return (
    <Field {...labels} error={error}>
      {(tie) => <NumberInput {...tie} {...{ value, placeholder }} onChange={type} />}
    </Field>
  );
}

export function LinesField({ path, ...labels }: FieldProps) {
  const { value, type, error } = useField(path);
  return (
    <Field {...labels} error={error}>
      {(tie) => (
        <LinesInput
          {...tie}
          lines={listAt(value, [])}
          onChange={(lines) => type(lines.length > 0 ? lines : undefined)}
        />
      )}
    </Field>
  );
}

/** The children stand beside the control. */
export function ChoiceField({
  path,
  choices,
  none,
  children,
  ...labels
}: FieldProps & { choices: Choices; none?: string; children?: ReactNode }) {
  const { value, set, error } = useField(path);
  return (
    <Field {...labels} error={error}>
      {(tie) => (
        <div className="controls">
          <Picker
            {...tie}
            {...{ choices, none }}
            value={asText(value)}
            onPick={(picked) => set(picked || undefined)}
          />
          {children}
        </div>
      )}
    </Field>
  );
}

/** Several controls under one label. */
export function Group({ path, label, hint, children }: FieldProps & { children: ReactNode }) {
  const { error } = useField(path);
  return (
    <fieldset className="field group">
      <legend>{label}</legend>
      {hint && <p className="hint">{hint}</p>}
      {children}
      {error && <p className="hint invalid">{error}</p>}
    </fieldset>
  );
}
