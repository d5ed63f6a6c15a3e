import { ChevronRight } from "lucide-react";
import { type ReactNode, useState } from "react";

/** Its content is rendered only while it is open, so it may be large, or have no end. */
export function Fold({ summary, children }: { summary: ReactNode; children: ReactNode }) {
  const [open, setOpen] = useState(false);
  return (
    <details className="fold" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <ChevronRight />
        {summary}
      </summary>
      {open && <div className="stack">{children}</div>}
    </details>
  );
}
