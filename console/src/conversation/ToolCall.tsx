import { Check, Minus } from "lucide-react";
import { useMessages } from "../i18n/language";
import { Badge } from "../ui/Badge";
import { CodeBlock } from "../ui/CodeBlock";
import { Fold } from "../ui/Fold";
import { Spinner } from "../ui/Loaded";
import { messages } from "./messages";
import type { ToolPart } from "./turn";

export function ToolCall({ part: { use, result }, running }: { part: ToolPart; running: boolean }) {
  const t = useMessages(messages);
  const subject = use.summary?.replace(`${use.tool} `, "");
  return (
    <div className="tool-call">
      <Fold
        summary={
          <>
            <code>{use.tool}</code>
            <span className="truncated">{subject}</span>
            {!result && (running ? <Spinner /> : <Minus />)}
            {result && (result.ok ? <Check className="ok" /> : <Badge tone="danger">{t.toolFailed}</Badge>)}
          </>
        }
      >
        {result &&
          (result.output ? <CodeBlock>{result.output}</CodeBlock> : <p className="hint">{t.noOutput}</p>)}
        {result?.truncated && <p className="hint">{t.truncated}</p>}
      </Fold>
    </div>
  );
}
