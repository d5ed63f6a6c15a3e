// A scenario as text: in a file, or as the server stores it.

import { Document, parse, visit } from "yaml";
import { isObject } from "./json";
import type { Scenario } from "./scenario";

const MAX_BYTES = 1024 * 1024;

export type SourceFault = "tooLarge" | "notUtf8" | "syntax" | "notScenario" | "badNumber";

export class Unreadable extends Error {
  readonly fault: SourceFault;

  constructor(fault: SourceFault, detail = "") {
    super(detail);
    this.fault = fault;
  }
}

export async function readScenarioFile(file: Blob): Promise<Scenario> {
  if (file.size > MAX_BYTES) throw new Unreadable("tooLarge");
  const bytes = await file.arrayBuffer();
  let text: string;
  try {
    text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Unreadable("notUtf8");
  }
  return parseScenario(text);
}

/** JSON is YAML 1.2 too, and reading it as such finds repeated keys. */
export function parseScenario(text: string): Scenario {
  let json: string;
  try {
    json = JSON.stringify(parse(text, { schema: "core", stringKeys: true, logLevel: "error" }), keepExact);
  } catch (error) {
    if (error instanceof Unreadable) throw error;
    throw new Unreadable("syntax", (error as Error).message.replace(/:\n.*/s, ""));
  }
  const scenario: unknown = JSON.parse(json.normalize("NFC"));
  if (!isObject(scenario) || !("graph" in scenario)) throw new Unreadable("notScenario");
  return scenario;
}

/** Refuses a number that would change on its way through JavaScript or JSON. */
function keepExact(key: string, value: unknown): unknown {
  if (typeof value === "number" && !(Math.abs(value) <= Number.MAX_SAFE_INTEGER))
    throw new Unreadable("badNumber", key);
  return value;
}

export const toJson = (scenario: Scenario) => `${JSON.stringify(scenario, null, 2)}\n`;

export function toYaml(scenario: Scenario): string {
  const document = new Document(scenario, { aliasDuplicateObjects: false });
  visit(document, {
    Seq(_, list) {
      list.flow = list.toJSON().every((item) => typeof item !== "object") && JSON.stringify(list).length < 80;
    },
  });
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}

/** The server stores any text as content, so an entry need not hold a scenario. */
export function parseContent(content: string): Scenario | undefined {
  try {
    const scenario: unknown = JSON.parse(content);
    return isObject(scenario) ? scenario : undefined;
  } catch {
    return undefined;
  }
}
