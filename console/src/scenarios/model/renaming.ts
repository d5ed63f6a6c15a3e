// A rename reaches every place that uses the name.

import { isSlotName, renameInCondition } from "./conditions";
import { branchesAt, exitPath, exitsOf, redirect } from "./exits";
import { at, keysAt, type Path, put, renameKey, textAt } from "./json";
import { HOMES, type NamedKind } from "./parts";
import { readPassed, writePassed } from "./passing";
import { INTERRUPTS, LAYOUT, NODES, PROMPTS, RULES, type Scenario, SLOTS } from "./scenario";

export type NameFault = "empty" | "taken" | "reserved" | "notSlotName";

export function nameFault(name: string, taken: readonly string[], kind?: NamedKind): NameFault | undefined {
  if (!name) return "empty";
  if (taken.includes(name)) return "taken";
  if (kind === "node" && name.startsWith("$")) return "reserved";
  return kind === "slot" && !isSlotName(name) ? "notSlotName" : undefined;
}

export function rename(scenario: Scenario, kind: NamedKind, from: string, to: string): Scenario {
  const follow = { node: followNode, slot: followSlot, prompt: followPrompt }[kind];
  return follow(renameKey(scenario, HOMES[kind], from, to), from, to);
}

/** The paths at which nodes name this prompt. */
export function usesOfPrompt(scenario: Scenario, prompt: string): Path[] {
  const paths = ["prompt", "confirm"].flatMap((field) => each(scenario, [...NODES, ANY, field]));
  return paths.filter((path) => at(scenario, path) === prompt);
}

function followNode(scenario: Scenario, from: string, to: string): Scenario {
  const linked = renameKey(redirect(scenario, from, to), LAYOUT, from, to);
  const edited = rewrite(linked, each(linked, [...RULES, ANY, "visits"]), swapping(from, to));
  // A prompt that was named after the node, and serves no other, keeps in step with it.
  const ownsPrompt =
    textAt(edited, [...NODES, to, "prompt"]) === from && usesOfPrompt(edited, from).length === 1;
  return ownsPrompt && !keysAt(edited, PROMPTS).includes(to) ? rename(edited, "prompt", from, to) : edited;
}

function followPrompt(scenario: Scenario, from: string, to: string): Scenario {
  return rewrite(scenario, usesOfPrompt(scenario, from), () => to);
}

function followSlot(scenario: Scenario, from: string, to: string): Scenario {
  const find = (...patterns: Pattern[]) => patterns.flatMap((pattern) => each(scenario, pattern));
  const inNodes = (...pattern: Pattern): Pattern => [...NODES, ANY, ...pattern];
  const names = find(
    [...SLOTS, ANY, "recall"],
    inNodes("slot"),
    inNodes("from"),
    inNodes("fills", ANY),
    inNodes("add", ANY, "slot"),
  );
  const branches = exitsOf(scenario).flatMap((exit) => branchesAt(scenario, exitPath(exit)));
  const conditions = find(
    [...RULES, ANY, "if"],
    [...INTERRUPTS, ANY, "when"],
    ...branches.map(({ path }) => [...path, "if"]),
  );
  const notices = find(inNodes("tool"))
    .filter((path) => at(scenario, path) === "notify")
    .map((path) => [...path.slice(0, -1), "args", "message"]);
  const wordings = find([...PROMPTS, ANY], [...PROMPTS, ANY, ANY], ...notices);

  let edited = rewrite(scenario, names, (name) =>
    name === `${from}?` ? `${to}?` : swapping(from, to)(name),
  );
  edited = rewrite(edited, conditions, (condition) => renameInCondition(condition, from, to));
  edited = rewrite(edited, wordings, (wording) => renameInWording(wording, from, to));
  for (const path of find(inNodes("values"), inNodes("add"), inNodes("into")))
    edited = renameKey(edited, path, from, to);
  for (const path of find(inNodes("with"))) edited = renamePassed(edited, path, from, to);
  return edited;
}

/** The argument keeps its name, which the tool still expects. */
function renamePassed(scenario: Scenario, path: Path, from: string, to: string): Scenario {
  const passed = readPassed(at(scenario, path));
  if (!passed.some(({ slot }) => slot === from)) return scenario;
  return put(
    scenario,
    path,
    writePassed(passed.map((each) => (each.slot === from ? { ...each, slot: to } : each))),
  );
}

function renameInWording(wording: string, from: string, to: string): string {
  return wording.replace(/\{\{|\}\}|\{([^{}:]*)(:[^{}]*)?\}/g, (piece, slot?: string, particles = "") =>
    slot?.trim() === from ? `{${to}${particles}}` : piece,
  );
}

const swapping = (from: string, to: string) => (name: string) => (name === from ? to : name);

function rewrite(scenario: Scenario, paths: Path[], change: (text: string) => string): Scenario {
  return paths.reduce((edited, path) => {
    const text = at(edited, path);
    return typeof text === "string" && change(text) !== text ? put(edited, path, change(text)) : edited;
  }, scenario);
}

const ANY = Symbol("any key or index");
type Pattern = readonly (string | number | typeof ANY)[];

function each(scenario: Scenario, pattern: Pattern): Path[] {
  const keysUnder = (path: Path) => {
    const value = at(scenario, path);
    return Array.isArray(value) ? [...value.keys()] : keysAt(value, []);
  };
  return pattern.reduce<Path[]>(
    (paths, step) =>
      paths.flatMap((path) => (step === ANY ? keysUnder(path) : [step]).map((key) => [...path, key])),
    [[]],
  );
}
