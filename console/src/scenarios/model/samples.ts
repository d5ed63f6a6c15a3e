import type { Literal } from "./conditions";
import { at } from "./json";
import { optionsOf, type Scenario, SLOTS, slotType } from "./scenario";

/** A value that fits the slot. */
export function sampleOf(scenario: Scenario, slot: string, text: string): Literal {
  switch (slotType(scenario, slot)) {
    case "bool":
      return true;
    case "int":
    case "number":
      return Number(
        at(scenario, [...SLOTS, slot, "min"]) ??
          Math.min(0, Number(at(scenario, [...SLOTS, slot, "max"]) ?? 0)),
      );
    case "choice":
      return optionsOf(scenario, slot)[0] ?? "";
    case "date":
      return new Date().toISOString().slice(0, 10);
    case "time":
      return "09:30";
    default:
      return text;
  }
}
