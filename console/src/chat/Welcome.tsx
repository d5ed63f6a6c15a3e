import { BookOpen, Code, Workflow } from "lucide-react";
import { Link } from "react-router";
import { useMessages } from "../i18n/language";
import { useWorkspace } from "../shell/workspace";
import { Button } from "../ui/Button";
import { messages } from "./messages";

const NEXT_STEPS = [
  ["scenarios", "/scenarios", Workflow],
  ["knowledge", "/settings/knowledge", BookOpen],
  ["developers", "/settings/developers", Code],
] as const;

export function Welcome({ onSuggestion }: { onSuggestion(command: string): Promise<void> }) {
  const t = useMessages(messages);
  const { isOwner } = useWorkspace();
  return (
    <div className="welcome">
      <h1>{t.welcome}</h1>
      <p className="muted">{t.welcomeHint}</p>
      <div className="row">
        {t.suggestions.map((command) => (
          <Button key={command} onClick={() => onSuggestion(command)}>
            {command}
          </Button>
        ))}
      </div>
      <div className="next-steps">
        {NEXT_STEPS.filter(([name]) => isOwner || name !== "developers").map(([name, path, Icon]) => (
          <Link key={name} to={path}>
            <Icon />
            <strong>{t[name]}</strong>
            <span className="hint">{t[`${name}Hint`]}</span>
          </Link>
        ))}
      </div>
    </div>
  );
}
