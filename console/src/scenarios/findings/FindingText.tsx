import "./findings.css";
import { CircleAlert, TriangleAlert } from "lucide-react";
import { useMessages } from "../../i18n/language";
import type { Finding } from "../api";
import { messages } from "./messages";

export function FindingText({ finding: { severity, message }, place }: { finding: Finding; place: string }) {
  const t = useMessages(messages);
  const Icon = severity === "error" ? CircleAlert : TriangleAlert;
  return (
    <>
      <Icon data-severity={severity} role="img" aria-label={t[severity]} />
      <span>
        <strong>{place}</strong> {message}
      </span>
    </>
  );
}
