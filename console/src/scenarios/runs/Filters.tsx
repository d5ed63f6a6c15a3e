import type { ChangeEvent } from "react";
import { useMessages } from "../../i18n/language";
import { Options, SelectField, TextField } from "../../ui/Field";
import { messages } from "./messages";

export type Filter = Partial<Record<"outcome" | "version" | "callerId" | "from" | "to", string>>;

interface Props {
  filter: Filter;
  outcomes: string[];
  versions: number;
  onChange(filter: Filter): void;
}

export function Filters({ filter, outcomes, versions, onChange }: Props) {
  const t = useMessages(messages);
  const tie = (key: keyof Filter) => ({
    value: filter[key] ?? "",
    onChange: ({ target }: ChangeEvent<HTMLInputElement | HTMLSelectElement>) =>
      onChange({ ...filter, [key]: target.value || undefined }),
  });
  const numbers = Array.from({ length: versions }, (_, index) => index + 1);
  return (
    <search className="run-filters">
      <SelectField label={t.outcome} {...tie("outcome")}>
        <option value="">{t.any}</option>
        <Options of={Object.fromEntries(outcomes.map((outcome) => [outcome, outcome]))} />
      </SelectField>
      <SelectField label={t.version} {...tie("version")}>
        <option value="">{t.any}</option>
        <Options of={Object.fromEntries(numbers.map((number) => [number, `v${number}`]))} />
      </SelectField>
      <TextField type="date" label={t.from} {...tie("from")} />
      <TextField type="date" label={t.to} {...tie("to")} />
      <TextField type="search" label={t.caller} {...tie("callerId")} />
    </search>
  );
}
