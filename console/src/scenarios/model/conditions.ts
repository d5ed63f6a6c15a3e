// The form shows a condition as rows joined all by `and` or all by `or`. Anything more is edited as text.

export type Literal = string | number | boolean;

export const COMPARISONS = ["==", "!=", ">=", ">", "<=", "<"] as const;
export type Test = "has" | "lacks" | "yes" | "no" | "in" | (typeof COMPARISONS)[number];
export type Clause = { slot: string; test: Test; literals: Literal[] };
export type Condition = { joiner: "and" | "or"; clauses: Clause[] };

const NAME = String.raw`[\p{L}\p{N}_][\p{L}\p{N}_-]*`;
const QUOTED = `'[^']*'|"[^"]*"`;
const LITERAL = String.raw`${QUOTED}|-?\d+(?:\.\d+)?|true|false`;
const KEYWORDS = ["and", "or", "not", "in", "has", "true", "false"];

const whole = (pattern: string) => new RegExp(`^(?:${pattern})$`, "u");
const WORDS = new RegExp(`${QUOTED}|${NAME}`, "gu");
const LITERALS = new RegExp(LITERAL, "gu");
const PRESENCE = whole(String.raw`(not\s+)?has\s*\(\s*(${NAME})\s*\)`);
const FLAG = whole(String.raw`(not\s+)?(${NAME})`);
const COMPARISON = whole(String.raw`(${NAME})\s*([=!]=|[<>]=?)\s*(${LITERAL})`);
const MEMBERSHIP = whole(String.raw`(${NAME})\s+(in)\s*\[\s*((?:(?:${LITERAL})\s*(?:,\s*|(?=\])))*)\]`);

export const isSlotName = (name: string) => whole(NAME).test(name) && !KEYWORDS.includes(name);

export function parseCondition(source: string): Condition | undefined {
  if (!source.trim()) return { joiner: "and", clauses: [] };
  const joints = [...source.matchAll(WORDS)].filter(([word]) => word === "and" || word === "or");
  const joiner = joints[0]?.[0] === "or" ? "or" : "and";
  if (joints.some(([word]) => word !== joiner)) return undefined;
  const starts = [0, ...joints.map((joint) => joint.index + joiner.length)];
  const clauses = starts.map((start, index) => parseClause(source.slice(start, joints[index]?.index).trim()));
  return clauses.every((clause) => clause !== undefined) ? { joiner, clauses } : undefined;
}

function parseClause(source: string): Clause | undefined {
  const [, lacking, present] = PRESENCE.exec(source) ?? [];
  if (present) return { slot: present, test: lacking ? "lacks" : "has", literals: [] };
  const [, denied, flag] = FLAG.exec(source) ?? [];
  if (flag) return { slot: flag, test: denied ? "no" : "yes", literals: [] };
  const [, slot, test, written = ""] = COMPARISON.exec(source) ?? MEMBERSHIP.exec(source) ?? [];
  if (!slot) return undefined;
  return { slot, test: test as Test, literals: (written.match(LITERALS) ?? []).map(parseLiteral) };
}

function parseLiteral(written: string): Literal {
  if (/^['"]/.test(written)) return written.slice(1, -1);
  return written === "true" || (written !== "false" && Number(written));
}

export function writeCondition({ joiner, clauses }: Condition): string {
  return clauses.map(writeClause).join(` ${joiner} `);
}

function writeClause({ slot, test, literals }: Clause): string {
  switch (test) {
    case "has":
      return `has(${slot})`;
    case "lacks":
      return `not has(${slot})`;
    case "yes":
      return slot;
    case "no":
      return `not ${slot}`;
    case "in":
      return `${slot} in [${literals.map(writeLiteral).join(", ")}]`;
    default:
      return `${slot} ${test} ${writeLiteral(literals[0] ?? "")}`;
  }
}

function writeLiteral(literal: Literal): string {
  if (typeof literal !== "string") return String(literal);
  return literal.includes("'") ? `"${literal}"` : `'${literal}'`;
}

/** Quoted text is left alone. */
export function renameInCondition(source: string, from: string, to: string): string {
  return source.replace(WORDS, (word) => (word === from ? to : word));
}
