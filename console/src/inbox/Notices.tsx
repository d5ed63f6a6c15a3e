import { Bell, Check, Siren } from "lucide-react";
import { useApi } from "../api/resources";
import { useFormat } from "../i18n/format";
import { useMessages } from "../i18n/language";
import { Button } from "../ui/Button";
import { Facts } from "../ui/Facts";
import { messages } from "./messages";
import { Source } from "./Source";
import type { Notice } from "./waiting";

export function Notices({ notices, onSeen }: { notices: Notice[]; onSeen?(): unknown }) {
  const t = useMessages(messages);
  const format = useFormat();
  const api = useApi();
  return notices.map((notice) => (
    <article key={notice.id} className={notice.urgent ? "card notice urgent" : "card notice"}>
      {notice.urgent ? <Siren /> : <Bell />}
      <div className="stack">
        <p>{notice.message}</p>
        <Facts of={notice.fields} />
        <Source of={notice} />
      </div>
      {notice.acknowledged_at ? (
        <span className="hint">{t.seenAt(format.ago(notice.acknowledged_at))}</span>
      ) : (
        <Button small icon={Check} onClick={() => api.post(`notices/${notice.id}/ack`).then(onSeen)}>
          {t.markSeen}
        </Button>
      )}
    </article>
  ));
}
