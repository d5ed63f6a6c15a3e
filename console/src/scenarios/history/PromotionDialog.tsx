import { useState } from "react";
import { Link } from "react-router";
import { ApiError } from "../../api/http";
import { useApi } from "../../api/resources";
import { useMessages } from "../../i18n/language";
import { useWorkspace } from "../../shell/workspace";
import { Dialog } from "../../ui/Dialog";
import { Form } from "../../ui/Form";
import { Problem } from "../../ui/Problem";
import { toast } from "../../ui/Toast";
import { type Entry, entryPath, type Finding, type ScenarioRow } from "../api";
import { FindingText } from "../findings/FindingText";
import { messages } from "../messages";

export type Promotion = "submit" | "publish" | "rollBack";

interface Props {
  promotion: Promotion;
  row: ScenarioRow;
  /** Asked for only once the user has agreed, since it may save the draft. */
  entryId(): Promise<string> | string;
  reload(): Promise<unknown>;
  onClose(): void;
}

const isAboutTool = ({ pointer }: Finding) => /^\/graph\/nodes\/[^/]+\/tools?(\/|$)/.test(pointer);

/** Stays open if the server has findings to show, for only it knows the workspace's tools. */
export function PromotionDialog({ promotion, row, entryId, reload, onClose }: Props) {
  const t = useMessages(messages);
  const api = useApi();
  const { isOwner } = useWorkspace();
  const [verdict, setVerdict] = useState<{ success?: string; findings: Finding[] }>();
  const { verb, title, body } = t.promotions[promotion];

  async function promote() {
    const path = `${entryPath(row.id, await entryId())}/${promotion === "submit" ? "submit" : "publish"}`;
    try {
      const { scenarioVersion, findings } = await api.post<Entry & { findings: Finding[] }>(path);
      const success = promotion === "submit" ? t.submitted : t.published(scenarioVersion);
      if (findings.length > 0) return setVerdict({ success, findings });
      toast(success);
      onClose();
    } catch (error) {
      if (!(error instanceof ApiError && Array.isArray(error.details))) throw error;
      setVerdict({ findings: error.details });
    } finally {
      await reload();
    }
  }

  return (
    <Dialog title={verdict ? (verdict.success ?? t.statuses.ERROR) : title} onClose={onClose}>
      {verdict ? (
        <>
          {!verdict.success && <Problem error={t.refused} />}
          {verdict.findings.map((finding) => (
            <p key={finding.pointer + finding.message} className="finding">
              <FindingText finding={finding} place={finding.pointer.split("/").slice(2).join(" › ")} />
            </p>
          ))}
          {verdict.findings.some(isAboutTool) &&
            (isOwner ? (
              <Link to="/settings/tools">{t.setUpTools}</Link>
            ) : (
              <p className="hint">{t.askForTools}</p>
            ))}
        </>
      ) : (
        <Form submitLabel={verb} onSubmit={promote} onCancel={onClose}>
          <p>{body}</p>
        </Form>
      )}
    </Dialog>
  );
}
