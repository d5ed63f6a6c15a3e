import { keysAt, type Path } from "./json";
import { type Part, pathOf } from "./parts";
import { GRAPH_EXITS, nodeType, type Scenario } from "./scenario";

const KEYS = {
  document: ["$schema", "metadata", "slots", "prompts", "graph"],
  graph: [...GRAPH_EXITS, "nodes", "idle_seconds", "interrupts", "rules"],
  slot: ["type", "min", "max", "options", "cues", "input", "default", "recall"],
  prompt: ["llm"],
  interrupt: ["id", "to", "danger", "phrases", "examples", "means", "when"],
  rule: ["if", "visits"],
  say: ["type", "prompt", "next"],
  ask: ["type", "slot", "prompt", "tries", "confirm", "from", "next", "failed"],
  set: ["type", "values", "add", "next"],
  call: ["type", "tool", "args", "with", "into", "next", "failed"],
  talk: ["type", "prompt", "turns", "tools", "fills", "next", "failed"],
  end: ["type", "outcome", "prompt"],
};

/** Paths of the part's keys that no form shows. */
export function unknownKeys(scenario: Scenario, part: Part): Path[] {
  const beyond = (path: Path, known: string[]) =>
    keysAt(scenario, path)
      .filter((key) => !known.includes(key))
      .map((key) => [...path, key]);
  if (part.kind === "exit") return [];
  if (part.kind === "settings") return [...beyond([], KEYS.document), ...beyond(["graph"], KEYS.graph)];
  const shape = part.kind === "node" ? nodeType(scenario, part.name) : part.kind;
  return shape ? beyond(pathOf(part), KEYS[shape]) : [];
}
