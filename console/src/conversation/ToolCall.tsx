import { Check, ChevronRight, Minus } from "lucide-react";
import { useMessages } from "../i18n/language";
import { Badge } from "../ui/Badge";
import { CodeBlock } from "../ui/CodeBlock";
import { Spinner } from "../ui/Loaded";
import { messages } from "./messages";
import type { ToolPart } from "./turn";

export function ToolCall({ part: { use, result }, running }: { part: ToolPart; running: boolean }) {
  const t = useMessages(messages);
  return (
    <details className="tool-call">
      <summary>
        <ChevronRight className="chevron" />
        <code>{use.tool}</code>
        <span className="truncated">{use.summary}</span>
        {!result && (running ? <Spinner /> : <Minus />)}
        {result && (result.ok ? <Check className="ok" /> : <Badge tone="danger">{t.toolFailed}</Badge>)}
      </summary>
      <div className="stack">
        <p className="mono">{use.summary}</p>
        {result &&
          (result.output ? <CodeBlock>{result.output}</CodeBlock> : <p className="hint">{t.noOutput}</p>)}
        {result?.truncated && <p className="hint">{t.truncated}</p>}
      </div>
    </details>
  );
}
