import { useMessages } from "../../i18n/language";
import { useWorkspace } from "../../shell/workspace";
import { Options, SelectField, TextArea, TextField } from "../../ui/Field";
import type { Entries } from "../../ui/Form";
import { SettingsForm } from "../SettingsForm";
import { messages } from "./messages";

const TIME_ZONES = Intl.supportedValuesOf("timeZone");

function read(entries: Entries) {
  const number = (name: string) => (entries.text(name) ? Number(entries.text(name)) : null);
  return {
    name: entries.text("name"),
    instructions: entries.text("instructions"),
    timezone: entries.text("timezone") || null,
    model: entries.text("model") || null,
    modelOptions: {
      temperature: number("temperature"),
      maxOutputTokens: number("maxOutputTokens"),
      reasoning: entries.text("reasoning") || null,
    },
    monthlyUsd: number("monthlyUsd"),
    monthlyTokens: number("monthlyTokens"),
    dailyTokensPerCaller: number("dailyTokensPerCaller"),
  };
}

export function Agent() {
  const t = useMessages(messages);
  const { reloadWorkspaces } = useWorkspace();
  const limit = { type: "number", min: 0, placeholder: t.noLimit };
  const option = { type: "number", placeholder: t.serverDefault };
  return (
    <SettingsForm read={read} onSaved={reloadWorkspaces}>
      {(settings) => (
        <>
          <TextField label={t.name} name="name" defaultValue={settings.name} required />
          <TextArea
            label={t.instructions}
            hint={t.instructionsHint}
            name="instructions"
            rows={9}
            placeholder={t.instructionsExample}
            defaultValue={settings.instructions}
          />
          <TextField
            label={t.timezone}
            hint={t.timezoneHint}
            name="timezone"
            list="time-zones"
            placeholder={t.serverDefault}
            defaultValue={settings.timezone ?? ""}
          />
          <datalist id="time-zones">
            {TIME_ZONES.map((zone) => (
              <option key={zone} value={zone} />
            ))}
          </datalist>
          <SelectField label={t.model} hint={t.modelHint} name="model" defaultValue={settings.model ?? ""}>
            <option value="">{t.defaultModel(settings.models[0])}</option>
            {settings.models.map((model) => (
              <option key={model}>{model}</option>
            ))}
          </SelectField>
          <div className="field-row">
            <TextField
              {...option}
              label={t.temperature}
              name="temperature"
              min={0}
              max={2}
              step="any"
              defaultValue={settings.modelOptions.temperature ?? ""}
            />
            <TextField
              {...option}
              label={t.maxOutputTokens}
              name="maxOutputTokens"
              min={1}
              defaultValue={settings.modelOptions.maxOutputTokens ?? ""}
            />
            <SelectField
              label={t.reasoning}
              name="reasoning"
              defaultValue={settings.modelOptions.reasoning ?? ""}
            >
              <Options of={{ "": t.serverDefault, ...t.efforts }} />
            </SelectField>
          </div>
          <div className="field-row">
            <TextField
              {...limit}
              label={t.monthlyUsd}
              hint={t.monthlyUsdHint}
              name="monthlyUsd"
              step="any"
              defaultValue={settings.monthlyUsd ?? ""}
            />
            <TextField
              {...limit}
              label={t.monthlyTokens}
              name="monthlyTokens"
              defaultValue={settings.monthlyTokens ?? ""}
            />
            <TextField
              {...limit}
              label={t.dailyTokens}
              name="dailyTokensPerCaller"
              defaultValue={settings.dailyTokensPerCaller ?? ""}
            />
          </div>
        </>
      )}
    </SettingsForm>
  );
}
