import { type Language, language, useLanguage, useMessages } from "../i18n/language";
import { preference, useStore } from "../store";
import { Options, SelectField } from "../ui/Field";
import { messages } from "./messages";

type Theme = "system" | "light" | "dark";

export const LANGUAGES: Record<Language, string> = { ko: "한국어", en: "English" };

export const theme = preference<Theme>("theme", "system", (name) => {
  document.documentElement.dataset.theme = name;
});

export function Preferences() {
  const t = useMessages(messages);
  return (
    <>
      <SelectField
        label={t.language}
        value={useLanguage()}
        onChange={(event) => language.set(event.target.value as Language)}
      >
        <Options of={LANGUAGES} />
      </SelectField>
      <SelectField
        label={t.theme}
        value={useStore(theme)}
        onChange={(event) => theme.set(event.target.value as Theme)}
      >
        <Options of={t.themes} />
      </SelectField>
    </>
  );
}
