import { useMessages } from "../../i18n/language";
import { useWorkspace } from "../../shell/workspace";
import { SelectField, TextArea, TextField } from "../../ui/Field";
import type { Entries } from "../../ui/Form";
import { SettingsForm } from "../SettingsForm";
import { messages } from "./messages";

function read(entries: Entries) {
  const limit = (name: string) => (entries.text(name) ? Number(entries.text(name)) : null);
  return {
    name: entries.text("name"),
    instructions: entries.text("instructions"),
    model: entries.text("model") || null,
    monthlyTokens: limit("monthlyTokens"),
    dailyTokensPerCaller: limit("dailyTokensPerCaller"),
  };
}

export function Agent() {
  const t = useMessages(messages);
  const { reloadWorkspaces } = useWorkspace();
  const limit = { type: "number", min: 0, placeholder: t.noLimit };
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
          <SelectField label={t.model} hint={t.modelHint} name="model" defaultValue={settings.model ?? ""}>
            <option value="">{t.defaultModel(settings.models[0])}</option>
            {settings.models.map((model) => (
              <option key={model}>{model}</option>
            ))}
          </SelectField>
          <div className="field-row">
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
