import { keysAt, listAt, textAt } from "./json";
import { type Part, pathOf } from "./parts";
import { firstWording, type Scenario } from "./scenario";

/** A line of the part's own content, by which it can be recognised. */
export function summaryOf(scenario: Scenario, part: Part): string {
  const path = pathOf(part);
  const text = (field: string) => textAt(scenario, [...path, field]);
  switch (part.kind) {
    case "node": {
      const changed = new Set(["values", "add"].flatMap((field) => keysAt(scenario, [...path, field])));
      return (
        firstWording(scenario, text("prompt")) || text("tool") || text("outcome") || [...changed].join(", ")
      );
    }
    case "prompt":
      return firstWording(scenario, part.name);
    case "interrupt":
      return text("when") || listAt(scenario, [...path, "phrases"]).join(", ") || text("means");
    case "rule":
      return text("if");
    default:
      return "";
  }
}
