import { Check, Copy } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { useMessages } from "../i18n/language";
import { IconButton } from "./Button";
import { messages } from "./messages";

export function CodeBlock({ children }: { children?: ReactNode }) {
  const t = useMessages(messages);
  const ref = useRef<HTMLPreElement>(null);
  const [copied, setCopied] = useState(false);

  function copy() {
    // The Clipboard API is missing over plain HTTP, which is how many reach a server of their own.
    getSelection()?.selectAllChildren(ref.current as HTMLElement);
    if (!document.execCommand("copy")) return;
    getSelection()?.removeAllRanges();
    setCopied(true);
    setTimeout(() => setCopied(false), 2_000);
  }

  return (
    <div className="code-block">
      <pre ref={ref}>{children}</pre>
      <IconButton small icon={copied ? Check : Copy} label={copied ? t.copied : t.copy} onClick={copy} />
    </div>
  );
}
