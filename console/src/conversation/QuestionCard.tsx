import "./question.css";
import { KeyRound, ShieldAlert } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { InputOutcome, Question } from "../api/events";
import { useApi } from "../api/resources";
import { useMessages } from "../i18n/language";
import { useWorkspace } from "../shell/workspace";
import { Badge } from "../ui/Badge";
import { Button } from "../ui/Button";
import { CodeBlock } from "../ui/CodeBlock";
import { Checkbox, TextField } from "../ui/Field";
import { SteadyButton } from "../ui/SteadyButton";
import { toastError } from "../ui/Toast";
import { UnsavedGuard } from "../ui/UnsavedGuard";
import { Deadline } from "./Deadline";
import { messages } from "./messages";

interface Props {
  question: Question;
  /** It was answered elsewhere, or has expired. The card keeps its size, so that nothing below it moves. */
  isClosed?: boolean;
  /** A secret's field takes the focus. */
  autoFocus?: boolean;
  onAnswered?(): unknown;
  children?: ReactNode;
}

interface AnswerProps extends Pick<Props, "question" | "autoFocus"> {
  /** Shown in place of the buttons, once there is one. */
  result: ReactNode;
  answer(outcome: InputOutcome, path: string, body: object): Promise<void>;
}

/** An approval or a request for a secret, with the controls that answer it. */
export function QuestionCard({ question, isClosed, autoFocus, onAnswered, children }: Props) {
  const t = useMessages(messages);
  const api = useApi();
  const [outcome, setOutcome] = useState<InputOutcome>();
  const [isSending, setSending] = useState(false);
  const isSecret = question.kind === "secret";
  const title = isSecret ? t.secretNeeded : t.approvalNeeded;
  const Answer = isSecret ? SecretAnswer : Decision;
  const result = outcome ? (
    <OutcomeBadge outcome={outcome} />
  ) : (
    isClosed && !isSending && <Badge>{t.closed}</Badge>
  );

  async function answer(given: InputOutcome, path: string, body: object) {
    if (isSending) return;
    setSending(true);
    try {
      await api.post(path, body);
      setOutcome(given);
    } finally {
      setSending(false);
      onAnswered?.();
    }
  }

  return (
    <section className={result ? "card question closed" : "card question"} aria-label={title}>
      <div className="question-title">
        {isSecret ? <KeyRound /> : <ShieldAlert />}
        <h3>{title}</h3>
        <Deadline at={question.expires_at} />
      </div>
      {children}
      <Answer {...{ question, autoFocus, result, answer }} />
    </section>
  );
}

export function OutcomeBadge({ outcome }: { outcome: InputOutcome }) {
  const t = useMessages(messages);
  return (
    <Badge tone={outcome === "allow" || outcome === "provide" ? "accent" : "neutral"}>
      {t.outcomes[outcome]}
    </Badge>
  );
}

const bringIntoView = (element: HTMLElement | null) => element?.scrollIntoView({ block: "nearest" });

function Decision({ question, result, answer }: AnswerProps) {
  const t = useMessages(messages);
  const { workspace, isOwner } = useWorkspace();
  const [expanded, setExpanded] = useState(false);
  const [reason, setReason] = useState("");
  const [pattern, setPattern] = useState("");
  const [isShared, setShared] = useState(false);

  const path = `/api/workspaces/${workspace.id}/approvals/${question.approval_id}/decide`;
  const allowlist = pattern.trim() && {
    allowlist_pattern: pattern.trim(),
    allowlist_scope: isShared ? "workspace" : undefined,
  };
  const allow = () => answer("allow", path, { decision: "allow", ...allowlist });
  const deny = () => answer("deny", path, { decision: "deny", reason: reason.trim() || undefined });

  return (
    <>
      {question.operations && <CodeBlock>{withNothingHidden(question.operations.join("\n"))}</CodeBlock>}
      {expanded && (
        <fieldset disabled={Boolean(result)}>
          <TextField
            label={t.denyReason}
            value={reason}
            onChange={(event) => setReason(event.target.value)}
            autoFocus
          />
          <TextField
            label={t.pattern}
            hint={t.patternHint}
            value={pattern}
            onChange={(event) => setPattern(event.target.value)}
          />
          {isOwner && (
            <Checkbox
              label={t.sharePattern}
              checked={isShared}
              onChange={(event) => setShared(event.target.checked)}
            />
          )}
        </fieldset>
      )}
      {!result && (reason || pattern) && <UnsavedGuard />}
      <div className="row" ref={expanded ? bringIntoView : undefined}>
        {result || (
          <>
            <SteadyButton variant="primary" onClick={allow}>
              {t.allow}
            </SteadyButton>
            <SteadyButton onClick={deny}>{t.deny}</SteadyButton>
            {!expanded && (
              <Button variant="quiet" onClick={() => setExpanded(true)}>
                {t.options}
              </Button>
            )}
          </>
        )}
      </div>
    </>
  );
}

function SecretAnswer({ question, autoFocus, result, answer }: AnswerProps) {
  const t = useMessages(messages);
  const { isOwner } = useWorkspace();
  const [value, setValue] = useState("");
  const [isShared, setShared] = useState(false);
  // The rest of a message that is being written must not become the secret.
  const [wasWriting] = useState(() => Boolean((document.activeElement as HTMLInputElement | null)?.value));

  const path = `approvals/${question.approval_id}/secret`;
  const provide = () =>
    answer("provide", path, { action: "provide", value, scope: isShared ? "workspace" : undefined });

  // No form, so that the browser does not offer to keep the secret as this site's password.
  return (
    <>
      <p>{question.reason}</p>
      <fieldset disabled={Boolean(result)}>
        <TextField
          label={question.key_name ?? ""}
          hint={t.secretHint}
          type="password"
          autoComplete="new-password"
          autoFocus={autoFocus && !wasWriting}
          value={result ? "" : value}
          onChange={(event) => setValue(event.target.value)}
          onKeyDown={(event) => event.key === "Enter" && value && provide().catch(toastError)}
        />
        {isOwner && (
          <Checkbox
            label={t.shareSecret}
            hint={t.shareSecretHint}
            checked={isShared}
            onChange={(event) => setShared(event.target.checked)}
          />
        )}
      </fieldset>
      <div className="row">
        {result || (
          <>
            <SteadyButton variant="primary" disabled={!value} onClick={provide}>
              {t.provide}
            </SteadyButton>
            <SteadyButton onClick={() => answer("skip", path, { action: "skip" })}>{t.skip}</SteadyButton>
          </>
        )}
      </div>
    </>
  );
}

/** Invisible characters can reorder or hide part of a command, so they are spelled out. */
function withNothingHidden(text: string): string {
  return text.replace(
    /(?![\n\t])[\p{Cc}\p{Cf}]/gu,
    (hidden) => `\\u{${hidden.codePointAt(0)?.toString(16)}}`,
  );
}
