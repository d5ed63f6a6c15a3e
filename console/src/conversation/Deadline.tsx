import { Clock } from "lucide-react";
import { useEffect, useState } from "react";
import { parseTime, useFormat } from "../i18n/format";
import { useMessages } from "../i18n/language";
import { Badge } from "../ui/Badge";
import { messages } from "./messages";

export function Deadline({ at }: { at: string }) {
  const t = useMessages(messages);
  const format = useFormat();
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const ticking = setInterval(() => setNow(Date.now()), 1_000);
    return () => clearInterval(ticking);
  }, []);

  const seconds = Math.max(0, Math.floor((parseTime(at).getTime() - now) / 1000));
  const clock = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  return (
    <Badge tone={seconds < 60 ? "danger" : "warning"}>
      <Clock />
      {/* A timer is not read out at every tick, as the conversation around it would be. */}
      <span role="timer" aria-live="off" title={format.time(at)}>
        {seconds < 3_600 ? t.left(clock) : format.time(at)}
      </span>
    </Badge>
  );
}
