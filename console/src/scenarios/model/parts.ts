import { at, keysAt, keysOf, listAt, type Path } from "./json";
import {
  GRAPH_EXITS,
  type GraphExit,
  INTERRUPTS,
  NODES,
  PROMPTS,
  RULES,
  type Scenario,
  SLOTS,
} from "./scenario";

/** Something in a scenario that has a form of its own. */
export type Part =
  | { kind: NamedKind; name: string }
  | { kind: "interrupt" | "rule"; index: number }
  | { kind: "exit"; name: GraphExit }
  | { kind: "settings" };

export type NamedKind = "node" | "slot" | "prompt";

export const HOMES = {
  node: NODES,
  slot: SLOTS,
  prompt: PROMPTS,
  interrupt: INTERRUPTS,
  rule: RULES,
} as const;

export function pathOf(part: Part): Path {
  if (part.kind === "settings") return ["metadata"];
  if (part.kind === "exit") return ["graph", part.name];
  return [...HOMES[part.kind], "name" in part ? part.name : part.index];
}

export function exists(scenario: Scenario, part: Part): boolean {
  return part.kind === "settings" || part.kind === "exit" || at(scenario, pathOf(part)) !== undefined;
}

/** Also the id of the part's card. No node's name starts with `$`, so these cannot clash. */
export function idOf(part: Part): string {
  if (part.kind === "settings") return "$settings";
  if (part.kind === "node") return part.name;
  if (part.kind === "exit") return `$${part.name}`;
  return `$${part.kind}:${"name" in part ? part.name : part.index}`;
}

/** The part that a JSON Pointer leads into. */
export function partAt(pointer: string): Part {
  const [section, key, member] = keysOf(pointer);
  if (section === "slots" && key !== undefined) return { kind: "slot", name: key };
  if (section === "prompts" && key !== undefined) return { kind: "prompt", name: key };
  if (section !== "graph") return { kind: "settings" };
  if (member !== undefined) {
    if (key === "nodes") return { kind: "node", name: member };
    if (key === "interrupts") return { kind: "interrupt", index: Number(member) };
    if (key === "rules") return { kind: "rule", index: Number(member) };
  }
  const exit = GRAPH_EXITS.find((name) => name === (key ?? "start"));
  return exit ? { kind: "exit", name: exit } : { kind: "settings" };
}

export function partsOf(scenario: Scenario, kind: Exclude<Part["kind"], "settings">): Part[] {
  if (kind === "exit") return GRAPH_EXITS.map((name) => ({ kind, name }));
  if (kind === "interrupt" || kind === "rule")
    return listAt(scenario, HOMES[kind]).map((_, index) => ({ kind, index }));
  return keysAt(scenario, HOMES[kind]).map((name) => ({ kind, name }));
}
