// Adding and deleting parts.

import { exitPath, redirect } from "./exits";
import { append, at, discard, freshName, type JsonObject, keysAt, listAt, put, textAt } from "./json";
import { type Part, pathOf } from "./parts";
import { usesOfPrompt } from "./renaming";
import {
  INTERRUPTS,
  LAYOUT,
  NODES,
  type NodeType,
  PROMPTS,
  RULES,
  type Scenario,
  SLOTS,
  type SlotType,
  slotType,
} from "./scenario";

export type Added<P extends Part = Part> = { scenario: Scenario; part: P };
export type AddedByName = Added<Extract<Part, { name: string }>>;

export function addSlot(scenario: Scenario, stem: string): AddedByName {
  const name = freshName(stem, keysAt(scenario, SLOTS));
  return { scenario: put(scenario, [...SLOTS, name], { type: "text" }), part: { kind: "slot", name } };
}

/** Limits, options and a default are values of the old type, so they go with it. */
export function changeSlotType(scenario: Scenario, slot: string, type: SlotType): Scenario {
  const staysNumeric = [slotType(scenario, slot), type].every((each) => each === "int" || each === "number");
  const stale = staysNumeric ? [] : ["min", "max", "options", "default"];
  const retyped = put(scenario, [...SLOTS, slot, "type"], type);
  return stale.reduce((edited, key) => put(edited, [...SLOTS, slot, key], undefined), retyped);
}

export function addPrompt(scenario: Scenario, stem: string, forModel = false): AddedByName {
  const name = freshName(stem, keysAt(scenario, PROMPTS));
  return {
    scenario: put(scenario, [...PROMPTS, name], forModel ? { llm: "" } : ""),
    part: { kind: "prompt", name },
  };
}

export function addInterrupt(scenario: Scenario, stem: string): Added {
  const ids = listAt(scenario, INTERRUPTS).map((interrupt) => textAt(interrupt, ["id"]));
  const part: Part = { kind: "interrupt", index: ids.length };
  return { scenario: append(scenario, INTERRUPTS, { id: freshName(stem, ids) }), part };
}

export function addRule(scenario: Scenario): Added {
  const part: Part = { kind: "rule", index: listAt(scenario, RULES).length };
  return { scenario: append(scenario, RULES, { if: "" }), part };
}

/** The node gets a prompt and a slot of its own where it needs them, and follows the part `after`. */
export function addNode(
  original: Scenario,
  type: NodeType,
  stems: { node: string; slot: string },
  after?: Part,
): Added {
  const name = freshName(stems.node, keysAt(original, NODES));
  const node: JsonObject = { type };
  let scenario = original;
  const own = (field: string, added: AddedByName) => {
    scenario = added.scenario;
    node[field] = added.part.name;
  };
  if (type === "ask") own("slot", addSlot(scenario, stems.slot));
  if (type !== "set" && type !== "call") own("prompt", addPrompt(scenario, name, type === "talk"));
  return {
    scenario: insert(put(scenario, [...NODES, name], node), name, after),
    part: { kind: "node", name },
  };
}

function insert(scenario: Scenario, name: string, after: Part | undefined): Scenario {
  if (at(scenario, ["graph", "start"]) === undefined) return put(scenario, ["graph", "start"], name);
  if (!after || !leadsOn(scenario, after)) return scenario;
  const path = exitPath({ owner: after, port: "next" });
  const following = at(scenario, path);
  if (following === undefined) return put(scenario, path, name);
  if (!leadsOn(scenario, { kind: "node", name })) return scenario;
  return put(put(scenario, path, name), [...NODES, name, "next"], following);
}

function leadsOn(scenario: Scenario, part: Part): boolean {
  if (part.kind === "node") return textAt(scenario, [...pathOf(part), "type"]) !== "end";
  return part.kind === "exit" || part.kind === "interrupt";
}

export function deletePart(scenario: Scenario, part: Part): Scenario {
  if (part.kind === "settings") return scenario;
  if (part.kind === "exit") return put(scenario, pathOf(part), undefined);
  return part.kind === "node" ? deleteNode(scenario, part.name) : discard(scenario, pathOf(part));
}

/** What led to the node now leads to its one successor, if it has one. Prompts that only it spoke go with it. */
function deleteNode(scenario: Scenario, name: string): Scenario {
  const node = at(scenario, [...NODES, name]);
  const next = at(node, ["next"]);
  let edited = put(discard(scenario, [...NODES, name]), [...LAYOUT, name], undefined);
  edited = redirect(edited, name, typeof next === "string" && next !== name ? next : undefined);
  for (const prompt of [textAt(node, ["prompt"]), textAt(node, ["confirm"])]) {
    if (prompt && usesOfPrompt(edited, prompt).length === 0) edited = discard(edited, [...PROMPTS, prompt]);
  }
  return edited;
}
