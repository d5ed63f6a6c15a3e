import { X } from "lucide-react";
import { useMessages } from "../../i18n/language";
import { Section } from "../../ui/Page";
import { SteadyButton } from "../../ui/SteadyButton";
import type { Change } from "../useSettings";
import { AddForm } from "./AddForm";
import { messages } from "./messages";

export function Allowlist({ patterns, change }: { patterns: string[]; change: Change }) {
  const t = useMessages(messages);
  const add = (pattern: string) => change(({ allowlist }) => ({ allowlist: [...allowlist, pattern] }));
  const remove = (pattern: string) =>
    change(({ allowlist }) => ({ allowlist: allowlist.filter((each) => each !== pattern) }));
  return (
    <Section title={t.allowlist} description={t.allowlistHint}>
      <div className="card stack">
        {patterns.length > 0 && (
          <div className="row chips">
            {patterns.map((pattern) => (
              <SteadyButton
                key={pattern}
                small
                aria-label={t.remove(pattern)}
                onClick={() => remove(pattern)}
              >
                <code className="truncated">{pattern}</code>
                <X />
              </SteadyButton>
            ))}
          </div>
        )}
        <AddForm label={t.pattern} placeholder="git status" onAdd={add} />
      </div>
    </Section>
  );
}
