import { useMessages } from "../../i18n/language";
import { Field } from "../../ui/Field";
import { useEditor } from "../builder/editor";
import { changeSlotType } from "../model/edits";
import { asText, listAt, type Path } from "../model/json";
import { SLOT_TYPES, SLOTS, type SlotType, slotNames, slotType } from "../model/scenario";
import { vocabulary } from "../vocabulary";
import { LinesInput, Picker, ValueInput } from "./controls";
import { ChoiceField, LinesField, NumberField } from "./fields";
import { MapField } from "./MapField";
import { messages } from "./messages";
import { useField } from "./useField";

export function SlotForm({ slot }: { slot: string }) {
  const t = useMessages(messages);
  const { scenario } = useEditor();
  const path = [...SLOTS, slot];
  const type = slotType(scenario, slot);
  const input = useField([...path, "input"]);
  const initial = useField([...path, "default"]);
  const recall = useField([...path, "recall"]);
  return (
    <>
      <SlotTypeFields slot={slot} />
      {type !== "choice" && type !== "list" && <OptionsField slot={slot} />}
      <LinesField path={[...path, "cues"]} label={t.cues} hint={t.cuesHint} />
      <Field label={t.input} error={input.error}>
        {(tie) => (
          <Picker
            {...tie}
            value={asText(input.value || undefined)}
            none={t.notInput}
            choices={Object.entries(t.inputs)}
            onPick={(picked) => input.set(picked === "true" || picked || undefined)}
          />
        )}
      </Field>
      {(input.value === "optional" || recall.value) && (
        <ChoiceField
          path={[...path, "recall"]}
          label={t.recall}
          hint={t.recallHint}
          none={t.none}
          choices={slotNames(scenario, type && [type])}
        />
      )}
      {type !== "list" && (
        <Field label={t.default} hint={t.defaultHint} error={initial.error}>
          {(tie) => (
            <ValueInput
              {...tie}
              {...{ scenario, slot }}
              none={t.none}
              value={initial.value}
              onChange={initial.type}
            />
          )}
        </Field>
      )}
    </>
  );
}

/** The type, and what it cannot do without. */
export function SlotTypeFields({ slot }: { slot: string }) {
  const t = useMessages(messages);
  const words = useMessages(vocabulary);
  const { scenario, edit } = useEditor();
  const path = [...SLOTS, slot];
  const type = slotType(scenario, slot);
  const choices = SLOT_TYPES.map((each) => [each, words.slotTypes[each]] as const);
  return (
    <>
      <Field label={t.type} error={useField([...path, "type"]).error}>
        {(tie) => (
          <Picker
            {...tie}
            value={type ?? ""}
            choices={choices}
            onPick={(picked) => edit((now) => changeSlotType(now, slot, picked as SlotType))}
          />
        )}
      </Field>
      {(type === "int" || type === "number") && (
        <div className="pair">
          <NumberField path={[...path, "min"]} label={t.min} />
          <NumberField path={[...path, "max"]} label={t.max} />
        </div>
      )}
      {type === "choice" && <OptionsField slot={slot} />}
    </>
  );
}

function OptionsField({ slot }: { slot: string }) {
  const t = useMessages(messages);
  const { stems } = useMessages(vocabulary);
  const type = slotType(useEditor().scenario, slot);
  const isChoice = type === "choice";
  return (
    <MapField
      path={[...SLOTS, slot, "options"]}
      label={isChoice ? t.options : t.otherWords}
      hint={isChoice ? t.optionsHint : t.otherWordsHint}
      keys={type === "bool" ? ["true", "false"] : type === "int" || type === "number" ? "0" : stems.option}
      keyLabel={t.value}
      addLabel={t.addOption}
      initial={[]}
    >
      {(path) => <Phrases path={path} />}
    </MapField>
  );
}

function Phrases({ path }: { path: Path }) {
  const { value, type, error } = useField(path);
  return (
    <LinesInput
      aria-label={useMessages(messages).phrases}
      aria-invalid={Boolean(error)}
      lines={listAt(value, [])}
      onChange={type}
    />
  );
}
