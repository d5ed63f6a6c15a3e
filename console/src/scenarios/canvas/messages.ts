import { defineMessages } from "../../i18n/language";

export const messages = defineMessages({
  en: {
    canvas: "Canvas",
    empty: "Add a node from the bar above. Each new node follows the one that is selected.",
    zoomIn: "Zoom in",
    zoomOut: "Zoom out",
    showAll: "Show everything",
    aria: {
      "node.a11yDescription.default":
        "Enter opens its form. The arrow keys then move it, and Delete deletes it.",
      "node.a11yDescription.ariaLiveMessage": ({ x, y }: { x: number; y: number }) => `Moved to ${x}, ${y}`,
      "handle.ariaLabel": "Port",
    },
  },
  ko: {
    canvas: "캔버스",
    empty: "위에서 노드를 추가하세요. 새 노드는 선택한 노드 다음에 이어집니다.",
    zoomIn: "확대",
    zoomOut: "축소",
    showAll: "전체 보기",
    aria: {
      "node.a11yDescription.default":
        "Enter 키로 편집합니다. 이어서 방향키로 옮기고 Delete 키로 삭제할 수 있습니다.",
      "node.a11yDescription.ariaLiveMessage": ({ x, y }: { x: number; y: number }) =>
        `${x}, ${y} 위치로 옮겼습니다`,
      "handle.ariaLabel": "연결점",
    },
  },
});
