import { Info } from "lucide-react";
import { useOne } from "../api/resources";
import { useMessages } from "../i18n/language";
import type { EncoderStatus } from "./api";
import { messages } from "./messages";
import { type Scenario, usesEncoder } from "./model/scenario";

const POLL_MS = 5_000;

/** Says that `danger` and `examples` hear less than they will, for as long as the encoder is not there. */
export function EncoderNotice({ scenario }: { scenario: Scenario }) {
  const t = useMessages(messages);
  const { data } = useOne<EncoderStatus>(usesEncoder(scenario) ? "/v1/encoder" : null, undefined, {
    refreshInterval: (status) => (status?.state === "ready" || status?.state === "off" ? 0 : POLL_MS),
  });
  if (!data || data.state === "ready") return null;
  const why = data.state === "downloading" ? t.encoderDownloading(data.percent ?? 0) : t.encoder[data.state];
  return (
    <div className="scenario-notice" role="note">
      <Info />
      <p>
        {why} {t.withoutEncoder}
      </p>
    </div>
  );
}
