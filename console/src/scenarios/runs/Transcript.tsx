import { useAll } from "../../api/resources";
import { MessageList } from "../../conversation/MessageList";
import { useConversation } from "../../conversation/useConversation";
import { parseTime, useFormat } from "../../i18n/format";
import { useMessages } from "../../i18n/language";
import { Badge, type Tone } from "../../ui/Badge";
import { Dialog } from "../../ui/Dialog";
import { Loaded } from "../../ui/Loaded";
import type { Run } from "../api";
import { SlotValues } from "../chat/SlotValues";
import { messages } from "./messages";

type Message = { role: string; created_at: string };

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

/** What the caller said that was no answer. A table shows only the first lines. */
export function Remarks({ of }: { of: Run }) {
  if (!of.remarks.length) return null;
  return (
    <ul className="remarks">
      {[...of.remarks.entries()].map(([position, { node, text }]) => (
        <li key={position}>
          <span className="hint">{node}</span> {text}
        </li>
      ))}
    </ul>
  );
}

export function Transcript({ run, onClose }: { run: Run; onClose(): void }) {
  const t = useMessages(messages);
  const format = useFormat();
  const conversation = useConversation(run.sessionId);
  const history = useAll<Message>(`sessions/${run.sessionId}/messages`);
  return (
    <Dialog wide title={t.transcript} onClose={onClose}>
      <div className="row">
        <Outcome run={run} />
        <span className="hint">
          {[run.callerId, format.time(run.startedAt), `v${run.version}`].filter(Boolean).join(" · ")}
        </span>
      </div>
      <SlotValues slots={Object.keys(run.slots)} values={run.slots} />
      <Remarks of={run} />
      <div className="run-chat transcript">
        <Loaded resource={history}>
          {(all) => (
            <MessageList
              conversation={{ ...conversation, turns: conversation.turns.slice(...spanOf(run, all)) }}
            />
          )}
        </Loaded>
      </div>
    </Dialog>
  );
}

/** The run's turns among those of its session, which may hold the caller's other runs too. */
function spanOf({ startedAt, endedAt }: Run, history: Message[]): [first: number, end: number] {
  const countBefore = (time: number, messages: Message[]) =>
    messages.filter((message) => parseTime(message.created_at).getTime() < time).length;
  const questions = history.filter(({ role }) => role === "user");
  const answers = history.filter((_, index) => history[index - 1]?.role === "user");
  // A run's times are rounded down to the second.
  const end = endedAt ? parseTime(endedAt).getTime() + 1_000 : Infinity;
  return [countBefore(parseTime(startedAt).getTime(), answers), countBefore(end, questions)];
}
