import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";

interface Props {
  icon: LucideIcon;
  title: string;
  description?: string;
  /** What to do next. */
  children?: ReactNode;
}

export function EmptyState({ icon: Icon, title, description, children }: Props) {
  return (
    <div className="empty-state">
      <Icon />
      <h2>{title}</h2>
      {description && <p>{description}</p>}
      {children && <div className="row">{children}</div>}
    </div>
  );
}
