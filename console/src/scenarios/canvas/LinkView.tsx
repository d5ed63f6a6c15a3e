import { BaseEdge, type EdgeProps, getBezierPath, getSmoothStepPath } from "@xyflow/react";
import { memo } from "react";
import type { LinkEdge } from "./elements";

const MAX_CAPTION = 22;
const DETOUR = 112; // clears a card

export const LinkView = memo((props: EdgeProps<LinkEdge>) => {
  const { sourceX, sourceY, targetX, targetY, markerEnd, data } = props;
  // A link that leads back up goes round the outside of its source.
  const centerX = sourceX + (sourceX < targetX ? -DETOUR : DETOUR);
  const [path, labelX, labelY] =
    targetY > sourceY
      ? getBezierPath(props)
      : getSmoothStepPath({ ...props, centerX, offset: 14, borderRadius: 12 });
  const caption = data?.caption ?? "";
  const label = caption.length > MAX_CAPTION ? `${caption.slice(0, MAX_CAPTION - 1)}…` : caption;
  return (
    <>
      {caption && <title>{caption}</title>}
      <BaseEdge
        {...{ path, labelX, labelY, label, markerEnd }}
        labelBgPadding={[5, 2]}
        labelBgBorderRadius={5}
      />
    </>
  );
});
