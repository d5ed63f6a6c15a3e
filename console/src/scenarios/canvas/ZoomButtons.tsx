import { Panel, useReactFlow } from "@xyflow/react";
import { Maximize, Minus, Plus } from "lucide-react";
import { useMessages } from "../../i18n/language";
import { IconButton } from "../../ui/Button";
import { messages } from "./messages";

export function ZoomButtons() {
  const t = useMessages(messages);
  const flow = useReactFlow();
  return (
    <Panel position="bottom-left" className="zoom-buttons">
      <IconButton small icon={Minus} label={t.zoomOut} onClick={() => void flow.zoomOut()} data-repeatable />
      <IconButton small icon={Plus} label={t.zoomIn} onClick={() => void flow.zoomIn()} data-repeatable />
      <IconButton
        small
        icon={Maximize}
        label={t.showAll}
        onClick={() => void flow.fitView({ maxZoom: 1, padding: 0.05 })}
      />
    </Panel>
  );
}
