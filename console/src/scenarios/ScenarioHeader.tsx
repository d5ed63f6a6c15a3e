import { ChevronLeft } from "lucide-react";
import { useRef, useState } from "react";
import { flushSync } from "react-dom";
import { Link, NavLink } from "react-router";
import { useMessages } from "../i18n/language";
import { useWorkspace } from "../shell/workspace";
import { Badge } from "../ui/Badge";
import { Button } from "../ui/Button";
import { toast } from "../ui/Toast";
import type { Entry, ScenarioRow } from "./api";
import type { Draft } from "./draft/useDraft";
import { type Promotion, PromotionDialog } from "./history/PromotionDialog";
import { messages } from "./messages";
import { textAt } from "./model/json";
import { PendingBadge } from "./PendingBadge";
import { StatusBadge } from "./StatusBadge";
import { useShortcut } from "./useShortcut";

export const TABS = ["build", "history", "talk", "runs"] as const;
export const pageOf = (id: string, tab: (typeof TABS)[number]) => `/scenarios/${id}/${tab}`;

interface Props {
  row: ScenarioRow;
  newest: Entry;
  draft: Draft;
  reload(): Promise<unknown>;
}

export function ScenarioHeader({ row, newest, draft, reload }: Props) {
  const t = useMessages(messages);
  const { isOwner } = useWorkspace();
  const [promotion, setPromotion] = useState<Promotion>();
  const saveButton = useRef<HTMLButtonElement>(null);
  const name = textAt(draft.scenario, ["metadata", "name"]) || row.slug;

  async function save() {
    await draft.save();
    toast(t.saved);
    await reload();
  }

  // A name is taken when its field is left, and the button does not save twice at once.
  function pressSave() {
    const field = document.activeElement as HTMLElement | null;
    flushSync(() => field?.blur());
    field?.focus();
    saveButton.current?.click();
  }
  useShortcut("KeyS", pressSave, { whileTyping: true });

  return (
    <header className="scenario-header">
      <title>{`${name} · Madi`}</title>
      <div className="scenario-name">
        <Link to="/scenarios" className="button quiet small icon-only" aria-label={t.allScenarios}>
          <ChevronLeft />
        </Link>
        <h1 className="truncated">{name}</h1>
        <StatusBadge status={row.status} version={row.scenarioVersion} />
        {draft.isUnsaved ? <Badge tone="warning">{t.unsaved}</Badge> : <PendingBadge {...{ row, newest }} />}
      </div>
      <nav className="scenario-tabs" aria-label={t.views}>
        {TABS.map((tab) => (
          <NavLink key={tab} to={pageOf(row.id, tab)}>
            {t.tabs[tab]}
          </NavLink>
        ))}
      </nav>
      <div className="row">
        <Button ref={saveButton} small disabled={!draft.isUnsaved} onClick={save}>
          {t.save}
        </Button>
        <Button small variant={isOwner ? "plain" : "primary"} onClick={() => setPromotion("submit")}>
          {t.promotions.submit.verb}
        </Button>
        {isOwner && (
          <Button small variant="primary" onClick={() => setPromotion("publish")}>
            {t.promotions.publish.verb}
          </Button>
        )}
      </div>
      {promotion && (
        <PromotionDialog
          {...{ promotion, row, reload }}
          entryId={draft.save}
          onClose={() => setPromotion(undefined)}
        />
      )}
    </header>
  );
}
