import type { Vocabulary } from "../vocabulary";
import { keysAt, listAt, textAt } from "./json";
import { type Part, pathOf } from "./parts";
import { DANGER_KINDS, dangerKinds, firstWording, type Scenario } from "./scenario";

/** A line of the part's own content, by which it can be recognised. */
export function summaryOf(scenario: Scenario, part: Part, words: Vocabulary): string {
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
    case "interrupt": {
      const list = (field: string) => listAt(scenario, [...path, field]).join(", ");
      const kinds = dangerKinds(scenario, path).map((kind) => words.dangerKinds[kind]);
      const danger = kinds.length === DANGER_KINDS.length ? words.anyDanger : kinds.join(", ");
      return danger || text("when") || list("phrases") || list("examples") || text("means");
    }
    case "rule":
      return text("if");
    default:
      return "";
  }
}
