import "./inbox.css";
import { Inbox as InboxIcon } from "lucide-react";
import { useState } from "react";
import { usePages, usePoll } from "../api/resources";
import { QuestionCard } from "../conversation/QuestionCard";
import { useMessages } from "../i18n/language";
import { Button } from "../ui/Button";
import { EmptyState } from "../ui/EmptyState";
import { Loaded } from "../ui/Loaded";
import { Page, Section } from "../ui/Page";
import { describeError, Problem } from "../ui/Problem";
import { messages } from "./messages";
import { NoticeCard } from "./NoticeCard";
import { Source } from "./Source";
import { type Card, useCards } from "./useCards";
import { type Notice, POLL_MS, useWaiting } from "./waiting";

export default function Inbox() {
  const t = useMessages(messages);
  const waiting = useWaiting();
  const urgent = useCards(waiting.urgent, ({ id }) => id);
  const approvals = useCards(waiting.approvals, ({ approval_id }) => approval_id);
  const ordinary = useCards(waiting.ordinary, ({ id }) => id);
  const [showingSeen, setShowingSeen] = useState(false);

  const lists = Object.values(waiting);
  const error = lists.find((list) => list.error)?.error;
  const isEmpty = lists.every((list) => list.data?.length === 0);
  const sections = [urgent, approvals, ordinary];
  const hasClosed = sections.some(({ cards }) => cards.some(({ isClosed }) => isClosed));

  function clearClosed() {
    for (const { clear } of sections) clear();
  }
  if (isEmpty && hasClosed) clearClosed();

  return (
    <Page title={t.inbox} description={t.description}>
      {/* An inbox that has stopped updating must not pass for a quiet one. */}
      <Problem error={error && `${t.stale}\n${describeError(error)}`} />
      {isEmpty && !error && <EmptyState icon={InboxIcon} title={t.clear} description={t.clearHint} />}
      {urgent.cards.length > 0 && (
        <Section title={t.urgentNotices}>
          <Notices cards={urgent.cards} onSeen={waiting.urgent.mutate} />
        </Section>
      )}
      {approvals.cards.length > 0 && (
        <Section title={t.approvals}>
          {approvals.cards.map(({ id, item, isClosed }) => (
            <QuestionCard key={id} question={item} isClosed={isClosed} onAnswered={waiting.approvals.mutate}>
              <Source of={item} place={item.tool} />
            </QuestionCard>
          ))}
        </Section>
      )}
      {ordinary.cards.length > 0 && (
        <Section title={t.notices}>
          <Loaded resource={waiting.ordinary}>
            {() => <Notices cards={ordinary.cards} onSeen={waiting.ordinary.mutate} />}
          </Loaded>
        </Section>
      )}
      {hasClosed && (
        <Button className="more" onClick={clearClosed}>
          {t.clearClosed}
        </Button>
      )}
      {showingSeen ? (
        <SeenNotices />
      ) : (
        <Button variant="quiet" className="more" onClick={() => setShowingSeen(true)}>
          {t.showSeen}
        </Button>
      )}
    </Page>
  );
}

function Notices({ cards, onSeen }: { cards: Card<Notice>[]; onSeen(): unknown }) {
  return cards
    .toReversed()
    .map(({ id, item, isClosed }) => <NoticeCard key={id} notice={item} {...{ isClosed, onSeen }} />);
}

function SeenNotices() {
  const t = useMessages(messages);
  const seen = usePages<Notice>("notices", { acknowledged: true, limit: 20 });
  usePoll(seen.mutate, POLL_MS);
  return (
    <Section title={t.seenNotices}>
      <Loaded resource={seen}>
        {(notices) =>
          notices.length ? (
            notices.map((notice) => <NoticeCard key={notice.id} notice={notice} />)
          ) : (
            <p className="nothing">{t.noSeen}</p>
          )
        }
      </Loaded>
    </Section>
  );
}
