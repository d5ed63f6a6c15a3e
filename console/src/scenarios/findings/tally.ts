import type { Finding } from "../api";
import { idOf, partAt } from "../model/parts";

export type Tally = { severity: Finding["severity"]; messages: string[] };

/** The findings of each part, by its id. */
export function tallyByPart(findings: Finding[]): Map<string, Tally> {
  const groups = Map.groupBy(findings, ({ pointer }) => idOf(partAt(pointer)));
  return new Map(
    [...groups].map(([id, group]) => [
      id,
      { severity: group.some(isError) ? "error" : "warning", messages: group.map(({ message }) => message) },
    ]),
  );
}

export const isError = (finding: Finding) => finding.severity === "error";
