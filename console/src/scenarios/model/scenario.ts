import { at, type JsonObject, keysAt, listAt, type Path, textAt } from "./json";

export type Scenario = JsonObject;

export const NODE_TYPES = ["say", "ask", "set", "call", "talk", "end"] as const;
export type NodeType = (typeof NODE_TYPES)[number];

export const SLOT_TYPES = ["text", "bool", "int", "number", "choice", "date", "time", "list"] as const;
export type SlotType = (typeof SLOT_TYPES)[number];

export const GRAPH_EXITS = ["start", "failed", "cancelled", "abandoned"] as const;
export type GraphExit = (typeof GRAPH_EXITS)[number];

export const DANGER_KINDS = ["medical", "injury", "self_harm", "hazard", "abuse"] as const;
export type DangerKind = (typeof DANGER_KINDS)[number];

export const START = "$start";
export const RESUME = "$resume";
export const MAX_NAME_LENGTH = 256;

export const NODES = ["graph", "nodes"] as const;
export const SLOTS = ["slots"] as const;
export const PROMPTS = ["prompts"] as const;
export const INTERRUPTS = ["graph", "interrupts"] as const;
export const RULES = ["graph", "rules"] as const;
export const LAYOUT = ["metadata", "layout"] as const;

export function blankScenario(slug: string, name: string, language: string): Scenario {
  return { metadata: { format: 1, slug, name, language }, graph: {} };
}

export function nodeType(scenario: Scenario, node: string): NodeType | undefined {
  const written = textAt(scenario, [...NODES, node, "type"]);
  return NODE_TYPES.find((type) => type === written);
}

export function slotType(scenario: Scenario, slot: string): SlotType | undefined {
  const written = textAt(scenario, [...SLOTS, slot, "type"]);
  return SLOT_TYPES.find((type) => type === written);
}

export function slotNames(scenario: Scenario, types: readonly SlotType[] = SLOT_TYPES): string[] {
  return keysAt(scenario, SLOTS).filter((slot) => types.includes(slotType(scenario, slot) ?? "text"));
}

export const optionsOf = (scenario: Scenario, slot: string) => keysAt(scenario, [...SLOTS, slot, "options"]);

export function dangerKinds(scenario: Scenario, interrupt: Path): DangerKind[] {
  const written = at(scenario, [...interrupt, "danger"]);
  return DANGER_KINDS.filter((kind) => written === true || listAt(written, []).includes(kind));
}

export const usesEncoder = (scenario: Scenario) =>
  listAt(scenario, INTERRUPTS).some((each) => at(each, ["danger"]) || listAt(each, ["examples"]).length > 0);

export const canFail = (type: string | undefined): type is "ask" | "call" | "talk" =>
  type === "ask" || type === "call" || type === "talk";

/** A prompt's first wording, or its instruction. */
export function firstWording(scenario: Scenario, prompt: string): string {
  const path = [...PROMPTS, prompt];
  return (
    textAt(scenario, [...path, 0]) || textAt(scenario, [...path, "llm"]) || plainWording(scenario, prompt)
  );
}

function plainWording(scenario: Scenario, prompt: string): string {
  const written = at(scenario, [...PROMPTS, prompt]);
  return typeof written === "string" ? written : "";
}
