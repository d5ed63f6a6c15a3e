import "./inbox.css";
import { Inbox as InboxIcon } from "lucide-react";
import { useState } from "react";
import { usePages } from "../api/resources";
import { QuestionCard } from "../conversation/QuestionCard";
import { useMessages } from "../i18n/language";
import { Button } from "../ui/Button";
import { EmptyState } from "../ui/EmptyState";
import { Loaded } from "../ui/Loaded";
import { Page, Section } from "../ui/Page";
import { Problem } from "../ui/Problem";
import { messages } from "./messages";
import { Notices } from "./Notices";
import { Source } from "./Source";
import { LIVE, type Notice, useWaiting } from "./waiting";

export default function Inbox() {
  const t = useMessages(messages);
  const { approvals, urgent, ordinary } = useWaiting();
  const [showingSeen, setShowingSeen] = useState(false);
  const lists = [approvals, urgent, ordinary];
  return (
    <Page title={t.inbox} description={t.description}>
      {/* An inbox that has stopped updating must not pass for a quiet one. */}
      <Problem error={lists.find((list) => list.error)?.error} />
      {lists.every((list) => list.data?.length === 0) && (
        <EmptyState icon={InboxIcon} title={t.clear} description={t.clearHint} />
      )}
      {!!urgent.data?.length && (
        <Section title={t.urgentNotices}>
          <Notices notices={urgent.data} onSeen={() => urgent.mutate()} />
        </Section>
      )}
      {!!approvals.data?.length && (
        <Section title={t.approvals}>
          {approvals.data.map((approval) => (
            <QuestionCard
              key={approval.approval_id}
              question={approval}
              onAnswered={() => approvals.mutate()}
            >
              <Source of={approval} tool={approval.tool} />
            </QuestionCard>
          ))}
        </Section>
      )}
      {!!ordinary.data?.length && (
        <Section title={t.notices}>
          <Loaded resource={ordinary}>
            {(notices) => <Notices notices={notices} onSeen={ordinary.mutate} />}
          </Loaded>
        </Section>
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

function SeenNotices() {
  const t = useMessages(messages);
  const seen = usePages<Notice>("notices", { acknowledged: true, limit: 20 }, LIVE);
  return (
    <Section title={t.seenNotices}>
      <Loaded resource={seen}>
        {(notices) =>
          notices.length ? <Notices notices={notices} /> : <p className="nothing">{t.noSeen}</p>
        }
      </Loaded>
    </Section>
  );
}
