import { Bell, Check, Siren } from "lucide-react";
import { useState } from "react";
import { useApi } from "../api/resources";
import { useFormat } from "../i18n/format";
import { useMessages } from "../i18n/language";
import { Facts } from "../ui/Facts";
import { SteadyButton } from "../ui/SteadyButton";
import { messages } from "./messages";
import { Source } from "./Source";
import type { Notice } from "./waiting";

interface Props {
  notice: Notice;
  isClosed?: boolean;
  onSeen?(): unknown;
}

export function NoticeCard({ notice, isClosed, onSeen }: Props) {
  const t = useMessages(messages);
  const format = useFormat();
  const api = useApi();
  const [seenAt, setSeenAt] = useState(notice.acknowledged_at);

  async function markSeen() {
    setSeenAt((await api.post<Notice>(`notices/${notice.id}/ack`)).acknowledged_at);
    onSeen?.();
  }

  const outcome = seenAt ? t.seenAt(format.ago(seenAt)) : isClosed && t.seenElsewhere;
  return (
    <article className={`card notice ${notice.urgent ? "urgent" : ""} ${outcome ? "closed" : ""}`}>
      {notice.urgent ? <Siren /> : <Bell />}
      <div className="stack">
        <p>{notice.message}</p>
        {notice.said && <blockquote aria-label={t.said}>{notice.said}</blockquote>}
        <Facts of={notice.fields} />
        <Source of={notice} place={[notice.node, notice.interrupt].filter(Boolean).join(" → ")} />
      </div>
      <div className="row">
        {outcome ? (
          <span className="hint">{outcome}</span>
        ) : (
          <SteadyButton small icon={Check} onClick={markSeen}>
            {t.markSeen}
          </SteadyButton>
        )}
      </div>
    </article>
  );
}
