import { structuredPatch } from "diff";
import { useMemo } from "react";
import { useMessages } from "../../i18n/language";
import { messages } from "../messages";
import { forgetPositions } from "../model/layout";
import { parseContent, toYaml } from "../model/source";

const PATIENCE_MS = 2_000;
const TAGS = { "+": "ins", "-": "del" } as const;

/** Two entries' contents, compared as YAML and without their layout. */
export function Diff({ before, after }: { before: string; after: string }) {
  const t = useMessages(messages);
  const hunks = useMemo(
    () => structuredPatch("", "", readable(before), readable(after), "", "", { timeout: PATIENCE_MS })?.hunks,
    [before, after],
  );
  if (!hunks?.length) return <p className="nothing">{hunks ? t.noDifference : t.tooDifferent}</p>;
  return (
    <div className="diff">
      {hunks.map(({ oldStart, lines }) => (
        <pre key={oldStart}>
          {[...lines.entries()].map(([number, line]) => {
            const Tag = TAGS[line[0] as keyof typeof TAGS] ?? "span";
            return <Tag key={number}>{line}</Tag>;
          })}
        </pre>
      ))}
    </div>
  );
}

function readable(content: string): string {
  const scenario = parseContent(content);
  return scenario ? toYaml(forgetPositions(scenario)) : content && `${content}\n`;
}
