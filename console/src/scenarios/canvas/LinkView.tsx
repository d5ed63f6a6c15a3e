import { BaseEdge, type EdgeProps, getBezierPath, getSmoothStepPath } from "@xyflow/react";
import { memo } from "react";
import type { LinkEdge } from "./elements";

const MAX_CAPTION = 22;
const MAX_DASHED_LENGTH = 1_200; // the browser works out every dash, on screen or not
const DETOUR = 112; // clears a card

export const LinkView = memo((props: EdgeProps<LinkEdge>) => {
  const { sourceX, sourceY, targetX, targetY, markerEnd, data } = props;
  // A link that leads back up goes round the outside of its source.
  const centerX = sourceX + (sourceX < targetX ? -DETOUR : DETOUR);
  const [path, middleX, labelY] =
    targetY > sourceY
      ? getBezierPath(props)
      : getSmoothStepPath({ ...props, centerX, offset: 14, borderRadius: 12 });
  // The middle of a flat link is where others cross it, so its caption stands nearer its source.
  const isFlat = targetY > sourceY && Math.abs(targetX - sourceX) > 3 * (targetY - sourceY);
  const labelX = isFlat ? sourceX + 0.38 * (targetX - sourceX) : middleX;
  const caption = data?.caption ?? "";
  const label = caption.length > MAX_CAPTION ? `${caption.slice(0, MAX_CAPTION - 1)}…` : caption;
  return (
    <>
      {caption && <title>{caption}</title>}
      <BaseEdge
        className={Math.abs(targetY - sourceY) > MAX_DASHED_LENGTH ? "long" : undefined}
        {...{ path, labelX, labelY, label, markerEnd }}
        labelBgPadding={[5, 2]}
        labelBgBorderRadius={5}
      />
    </>
  );
});
