import "./composer.css";
import { ArrowUp, Paperclip, Square, X } from "lucide-react";
import { type DragEvent, type KeyboardEvent, useEffect, useRef } from "react";
import { useMessages } from "../i18n/language";
import { useStore } from "../store";
import { Button, IconButton } from "../ui/Button";
import { FilePicker } from "../ui/FilePicker";
import { Spinner } from "../ui/Loaded";
import { Problem } from "../ui/Problem";
import { isLocal, nameOf, type Outgoing } from "./draft";
import { messages } from "./messages";
import type { Conversation } from "./useConversation";

const hasKeyboard = matchMedia("(pointer: fine)").matches;

interface Props {
  conversation: Conversation;
  /** Further fields for the body of each message, such as `scenario_graph`. */
  fields?: object;
  attachable?: boolean;
  autoFocus?: boolean;
}

export function Composer({ conversation, fields, attachable, autoFocus }: Props) {
  const t = useMessages(messages);
  const input = useRef<HTMLTextAreaElement>(null);
  const { draft, running, loading } = conversation;
  const { text, files, outgoing, sending, error } = useStore(draft);
  const maySend = Boolean(text.trim() || files.length) && !(outgoing || running || loading);
  // The box is closed meanwhile, so that the secret cannot be typed into it.
  const awaitsSecret = conversation.asking === "secret";

  useEffect(() => {
    if (autoFocus && hasKeyboard && !awaitsSecret) input.current?.focus();
  }, [autoFocus, awaitsSecret]);

  function send() {
    if (!maySend) return;
    input.current?.focus();
    void conversation.sendDraft(fields);
  }

  function onKeyDown(event: KeyboardEvent) {
    // The Enter that ends a Korean syllable is the input method's. Safari marks it only by this key code.
    const isComposing = event.nativeEvent.isComposing || event.keyCode === 229;
    if (event.key !== "Enter" || event.shiftKey || isComposing || !hasKeyboard) return;
    event.preventDefault();
    send();
  }

  function attach(added: File[]) {
    if (attachable) draft.change({ files: [...files, ...added] });
  }

  function onDrop(event: DragEvent) {
    if (event.dataTransfer.files.length) event.preventDefault();
    attach([...event.dataTransfer.files]);
  }

  return (
    <div className="composer">
      <Problem error={error} />
      {outgoing && <Unsent {...{ conversation, outgoing, sending }} />}
      <div className="composer-box">
        {files.length > 0 && (
          <div className="row chips">
            {files.map((file, index) => (
              <Button
                key={index}
                small
                aria-label={t.detach(nameOf(file))}
                onClick={() => draft.change({ files: files.toSpliced(index, 1) })}
              >
                <span className="truncated">{nameOf(file)}</span>
                <X />
              </Button>
            ))}
          </div>
        )}
        {attachable && (
          <FilePicker onPick={attach}>
            {(pick) => <IconButton icon={Paperclip} label={t.attach} onClick={pick} />}
          </FilePicker>
        )}
        <textarea
          ref={input}
          rows={1}
          aria-label={t.message}
          placeholder={awaitsSecret ? t.secretFirst : t.placeholder}
          disabled={awaitsSecret}
          value={text}
          onChange={(event) => draft.change({ text: event.target.value })}
          onKeyDown={onKeyDown}
          onPaste={({ clipboardData }) =>
            clipboardData.types.includes("text/plain") || attach([...clipboardData.files])
          }
          onDrop={onDrop}
        />
        {/* Beside Send and never in its place, so that a click on one cannot land on the other. */}
        {running && (
          <IconButton
            variant="plain"
            icon={Square}
            label={t.stop}
            disabled={sending || !conversation.sessionId}
            onClick={conversation.stop}
          />
        )}
        <IconButton variant="primary" icon={ArrowUp} label={t.send} disabled={!maySend} onClick={send} />
      </div>
    </div>
  );
}

/** A message whose files are being uploaded, or whose sending got no answer. In between, it is shown as a turn. */
function Unsent({
  conversation,
  outgoing,
  sending,
}: {
  conversation: Conversation;
  outgoing: Outgoing;
  sending?: boolean;
}) {
  const t = useMessages(messages);
  if (sending && !outgoing.files.some(isLocal)) return null;
  return (
    <div className="unsent" role="status">
      <p className="truncated">
        {[outgoing.text, ...outgoing.files.map(nameOf)].filter(Boolean).join(" · ")}
      </p>
      {sending ? (
        <p className="row hint">
          <Spinner /> {t.uploading}
        </p>
      ) : (
        <>
          <p className="hint">{t.unconfirmed}</p>
          <div className="row">
            <Button small variant="primary" disabled={conversation.loading} onClick={conversation.sendAgain}>
              {t.sendAgain}
            </Button>
            <Button small onClick={conversation.editOutgoing}>
              {t.edit}
            </Button>
          </div>
        </>
      )}
    </div>
  );
}
