import "./composer.css";
import { ArrowUp, Paperclip, Square, X } from "lucide-react";
import { type DragEvent, type KeyboardEvent, useRef, useState } from "react";
import { upload } from "../api/files";
import { useApi } from "../api/resources";
import { useMessages } from "../i18n/language";
import { Button, IconButton } from "../ui/Button";
import { FilePicker } from "../ui/FilePicker";
import { Problem } from "../ui/Problem";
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
  const api = useApi();
  const input = useRef<HTMLTextAreaElement>(null);
  const [text, setText] = useState("");
  const [files, setFiles] = useState<File[]>([]);
  const [{ sending, error }, setAttempt] = useState<{ sending?: boolean; error?: unknown }>({});
  const maySend =
    Boolean(text.trim() || files.length) && !(sending || conversation.running || conversation.loading);

  async function send() {
    if (!maySend) return;
    setAttempt({ sending: true });
    setText("");
    input.current?.focus();
    try {
      await conversation.send(text, await Promise.all(files.map((file) => upload(api, file))), fields);
      setFiles((now) => now.filter((file) => !files.includes(file)));
      setAttempt({});
    } catch (error) {
      setText((typedSince) => text + typedSince);
      setAttempt({ error });
    }
  }

  function onKeyDown(event: KeyboardEvent) {
    // The Enter that ends a Korean syllable is the input method's. Safari marks it only by this key code.
    const isComposing = event.nativeEvent.isComposing || event.keyCode === 229;
    if (event.key !== "Enter" || event.shiftKey || isComposing || !hasKeyboard) return;
    event.preventDefault();
    void send();
  }

  function attach(added: File[]) {
    if (attachable) setFiles([...files, ...added]);
  }

  function onDrop(event: DragEvent) {
    if (event.dataTransfer.files.length) event.preventDefault();
    attach([...event.dataTransfer.files]);
  }

  return (
    <div className="composer">
      <Problem error={error} />
      <div className="composer-box">
        {files.length > 0 && (
          <div className="row chips">
            {files.map((file, index) => (
              <Button
                key={index}
                small
                busy={sending}
                aria-label={t.detach(file.name)}
                onClick={() => setFiles(files.toSpliced(index, 1))}
              >
                <span className="truncated">{file.name}</span>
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
          placeholder={t.placeholder}
          // biome-ignore lint/a11y/noAutofocus: writing is what the page is for
          autoFocus={autoFocus && hasKeyboard}
          value={text}
          onChange={(event) => setText(event.target.value)}
          onKeyDown={onKeyDown}
          onPaste={({ clipboardData }) =>
            clipboardData.types.includes("text/plain") || attach([...clipboardData.files])
          }
          onDrop={onDrop}
        />
        {conversation.running ? (
          <IconButton
            key="stop"
            variant="plain"
            icon={Square}
            label={t.stop}
            disabled={!conversation.sessionId}
            onClick={conversation.stop}
          />
        ) : (
          <IconButton
            key="send"
            variant="primary"
            icon={ArrowUp}
            label={t.send}
            disabled={!maySend}
            onClick={send}
          />
        )}
      </div>
    </div>
  );
}
