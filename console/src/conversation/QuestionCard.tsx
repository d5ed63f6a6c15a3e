import "./question.css";
import { KeyRound, ShieldAlert } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import type { Question } from "../api/events";
import { useApi } from "../api/resources";
import { useMessages } from "../i18n/language";
import { Button } from "../ui/Button";
import { CodeBlock } from "../ui/CodeBlock";
import { TextField } from "../ui/Field";
import { Deadline } from "./Deadline";
import { messages } from "./messages";

interface Props {
  question: Question;
  onAnswered?(): unknown;
}

/** An approval or a request for a secret, with the controls that answer it. */
export function QuestionCard({ children, ...props }: Props & { children?: ReactNode }) {
  const t = useMessages(messages);
  const { kind, expires_at } = props.question;
  const isSecret = kind === "secret";
  const title = isSecret ? t.secretNeeded : t.approvalNeeded;
  return (
    <section className="card question" aria-label={title}>
      <div className="question-title">
        {isSecret ? <KeyRound /> : <ShieldAlert />}
        <h3>{title}</h3>
        <Deadline at={expires_at} />
      </div>
      {children}
      {isSecret ? <SecretAnswer {...props} /> : <Decision {...props} />}
    </section>
  );
}

const bringIntoView = (element: HTMLElement | null) => element?.scrollIntoView({ block: "nearest" });

function Decision({ question, onAnswered }: Props) {
  const t = useMessages(messages);
  const api = useApi();
  const [expanded, setExpanded] = useState(false);
  const [pattern, setPattern] = useState("");
  const [reason, setReason] = useState("");

  async function decide(decision: object) {
    await api.post(`/api/workspaces/${api.workspaceId}/approvals/${question.approval_id}/decide`, decision);
    await onAnswered?.();
  }

  return (
    <>
      {question.operations && <CodeBlock>{withNothingHidden(question.operations.join("\n"))}</CodeBlock>}
      {expanded && (
        <>
          <TextField
            label={t.pattern}
            hint={t.patternHint}
            value={pattern}
            onChange={(event) => setPattern(event.target.value)}
            autoFocus
          />
          <TextField
            label={t.denyReason}
            value={reason}
            onChange={(event) => setReason(event.target.value)}
          />
        </>
      )}
      <div className="row" ref={expanded ? bringIntoView : undefined}>
        <Button
          variant="primary"
          onClick={() => decide({ decision: "allow", allowlist_pattern: pattern.trim() || undefined })}
        >
          {t.allow}
        </Button>
        <Button onClick={() => decide({ decision: "deny", reason: reason.trim() || undefined })}>
          {t.deny}
        </Button>
        {!expanded && (
          <Button variant="quiet" onClick={() => setExpanded(true)}>
            {t.options}
          </Button>
        )}
      </div>
    </>
  );
}

function SecretAnswer({ question, onAnswered }: Props) {
  const t = useMessages(messages);
  const api = useApi();
  const [value, setValue] = useState("");
  const provide = useRef<HTMLButtonElement>(null);

  async function answer(body: object) {
    await api.post(`approvals/${question.approval_id}/secret`, body);
    await onAnswered?.();
  }

  // No form, so that the browser does not offer to keep the secret as this site's password.
  return (
    <>
      <p>{question.reason}</p>
      <TextField
        label={question.key_name ?? ""}
        hint={t.secretHint}
        type="password"
        autoComplete="new-password"
        value={value}
        onChange={(event) => setValue(event.target.value)}
        onKeyDown={(event) => event.key === "Enter" && provide.current?.click()}
      />
      <div className="row">
        <Button
          ref={provide}
          variant="primary"
          disabled={!value}
          onClick={() => answer({ action: "provide", value })}
        >
          {t.provide}
        </Button>
        <Button onClick={() => answer({ action: "skip" })}>{t.skip}</Button>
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
