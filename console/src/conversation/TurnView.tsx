import { memo } from "react";
import type { Payloads } from "../api/events";
import { useFormat } from "../i18n/format";
import { useMessages } from "../i18n/language";
import { Badge } from "../ui/Badge";
import { Problem } from "../ui/Problem";
import { Attachments, References } from "./Chips";
import { Markdown } from "./Markdown";
import { messages } from "./messages";
import { OutcomeBadge, QuestionCard } from "./QuestionCard";
import { ToolCall } from "./ToolCall";
import { openQuestion, type Part, type Turn } from "./turn";

export const TurnView = memo(({ turn }: { turn: Turn }) => {
  const t = useMessages(messages);
  const { status, parts, error } = turn;
  const running = status === "running";
  const working = running && !openQuestion(turn);
  return (
    <article className="turn" aria-busy={working}>
      <div className="said">
        {turn.command && <p>{turn.command}</p>}
        <Attachments files={turn.sent} />
      </div>
      <div className="answer">
        {turn.rejected?.map(({ filename, reason }) => (
          <Problem key={filename} error={t.rejected(filename, reason)} />
        ))}
        {parts.map((part, index) => (
          <PartView key={index} part={part} running={running} />
        ))}
        {working && <span className="working" role="img" aria-label={t.thinking} />}
        <Attachments files={turn.made} />
        {turn.references && <References references={turn.references} />}
        {error && <Problem error={`${t.errors[error.code] ?? ""}\n${error.message}`.trim()} />}
        {status === "canceled" && <Badge>{t.stopped}</Badge>}
        {turn.usage && <Cost usage={turn.usage} />}
      </div>
    </article>
  );
});

function PartView({ part, running }: { part: Part; running: boolean }) {
  if (part.kind === "text") return part.text.trim() && <Markdown text={part.text} />;
  if (part.kind === "tool") return <ToolCall part={part} running={running} />;
  if (running && !part.outcome) return <QuestionCard question={part.question} autoFocus />;
  return <OutcomeBadge outcome={part.outcome ?? "canceled"} />;
}

function Cost({ usage }: { usage: Payloads["usage"] }) {
  const { model, input_tokens, output_tokens, cost_usd, estimated } = usage;
  const t = useMessages(messages);
  const format = useFormat();
  if (input_tokens + output_tokens === 0) return null;
  return (
    <p className="hint">
      {model} · {t.tokens(format.number(input_tokens), format.number(output_tokens))}
      {cost_usd !== null && ` · ${format.dollars(cost_usd)}`}
      {estimated && ` · ${t.estimated}`}
    </p>
  );
}
