import { ICONS, type Look } from "./vocabulary";

export function PartIcon({ look }: { look: Look }) {
  const Icon = ICONS[look];
  return <Icon className="part-icon" data-look={look} />;
}
