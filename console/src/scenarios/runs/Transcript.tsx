import { MessageList } from "../../conversation/MessageList";
import { useConversation } from "../../conversation/useConversation";
import { useMessages } from "../../i18n/language";
import { Badge, type Tone } from "../../ui/Badge";
import { Dialog } from "../../ui/Dialog";
import type { Run } from "../api";
import { SlotValues } from "../chat/SlotValues";
import { messages } from "./messages";

const TONES = new Map<string | null, Tone>([
  [null, "info"],
  ["completed", "accent"],
  ["handoff", "warning"],
  ["failed", "danger"],
]);

export function Outcome({ run }: { run: Run }) {
  const t = useMessages(messages);
  return (
    <span className="row">
      <Badge tone={TONES.get(run.outcome)}>{run.outcome ?? t.waiting}</Badge>
      {run.abandoned && <Badge tone="warning">{t.abandoned}</Badge>}
    </span>
  );
}

/** The whole of the run's session, which may hold the caller's other runs too. */
export function Transcript({ run, onClose }: { run: Run; onClose(): void }) {
  const t = useMessages(messages);
  const conversation = useConversation(run.sessionId);
  return (
    <Dialog wide title={t.transcript} onClose={onClose}>
      <Outcome run={run} />
      <SlotValues slots={Object.keys(run.slots)} values={run.slots} />
      <div className="run-chat transcript">
        <MessageList conversation={conversation} />
      </div>
    </Dialog>
  );
}
