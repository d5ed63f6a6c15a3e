import { ChevronDown, CircleCheck, Play } from "lucide-react";
import { useMessages } from "../../i18n/language";
import { Badge } from "../../ui/Badge";
import { Spinner } from "../../ui/Loaded";
import { Problem } from "../../ui/Problem";
import type { Finding } from "../api";
import { useEditor } from "../builder/editor";
import { partAt } from "../model/parts";
import { titleOf, vocabulary } from "../vocabulary";
import { FindingText } from "./FindingText";
import { messages } from "./messages";
import { isError } from "./tally";
import type { Verdict } from "./useFindings";

const MAX_LISTED = 100;

export function Findings({ verdict, onPick }: { verdict: Verdict; onPick(finding: Finding): void }) {
  const t = useMessages(messages);
  const words = useMessages(vocabulary);
  const { scenario } = useEditor();
  const { findings, isChecking, error } = verdict;
  const errors = findings.filter(isError).length;
  const warnings = findings.length - errors;

  return (
    <details className="findings" open aria-label={t.findings} aria-busy={isChecking}>
      <summary>
        <strong>{t.findings}</strong>
        <span className="row" role="status">
          {errors > 0 && <Badge tone="danger">{t.errors(errors)}</Badge>}
          {warnings > 0 && <Badge tone="warning">{t.warnings(warnings)}</Badge>}
          {findings.length === 0 && !isChecking && !error && (
            <Badge tone="accent">
              <CircleCheck /> {t.none}
            </Badge>
          )}
        </span>
        {isChecking && <Spinner />}
        {findings.length > 0 && <ChevronDown className="chevron" />}
      </summary>
      <div>
        <Problem error={error} />
        {findings.slice(0, MAX_LISTED).map((finding) => (
          <button
            key={finding.pointer + finding.message}
            type="button"
            className="list-row finding"
            onClick={() => onPick(finding)}
          >
            <FindingText finding={finding} place={titleOf(scenario, partAt(finding.pointer), words)} />
            {finding.witness && (
              <Badge tone="info">
                <Play /> {t.showMe}
              </Badge>
            )}
          </button>
        ))}
        {findings.length > MAX_LISTED && <p className="hint">{t.andMore(findings.length - MAX_LISTED)}</p>}
      </div>
    </details>
  );
}
