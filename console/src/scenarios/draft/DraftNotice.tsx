import { Info } from "lucide-react";
import { useMessages } from "../../i18n/language";
import { Button } from "../../ui/Button";
import { messages } from "../messages";
import type { Draft } from "./useDraft";

const REASONS = ["isBehind", "isRestored", "isUnreadable"] as const;

/** Says why the draft on screen is not simply the newest one saved. */
export function DraftNotice({ draft }: { draft: Draft }) {
  const t = useMessages(messages);
  const reason = REASONS.find((each) => draft[each]);
  if (!reason) return null;
  return (
    <div className="scenario-notice" role="status">
      <Info />
      <p>{t.notices[reason]}</p>
      {draft.isUnsaved && (
        <Button small onClick={draft.discard}>
          {t.discard}
        </Button>
      )}
    </div>
  );
}
