import { useMessages } from "../../i18n/language";
import { useEditor } from "../builder/editor";
import { type Clause, COMPARISONS, type Test } from "../model/conditions";
import { sampleOf } from "../model/samples";
import { type Scenario, slotNames, slotType } from "../model/scenario";
import { LinesInput, Picker, ValueInput } from "./controls";
import { messages } from "./messages";

function testsFor(scenario: Scenario, slot: string): Test[] {
  const type = slotType(scenario, slot);
  if (type === "list") return ["has", "lacks"];
  if (type === "bool") return ["yes", "no", "has", "lacks"];
  return [
    ...(type === "text" || type === "choice" ? (["==", "!="] as const) : COMPARISONS),
    "in",
    "has",
    "lacks",
  ];
}

export function clauseAbout(scenario: Scenario, slot: string): Clause {
  return { slot, test: testsFor(scenario, slot)[0] ?? "has", literals: [sampleOf(scenario, slot, "")] };
}

export function ClauseRow({ clause, onChange }: { clause: Clause; onChange(clause: Clause): void }) {
  const t = useMessages(messages);
  const { scenario } = useEditor();
  const { slot, test, literals } = clause;
  const sample = sampleOf(scenario, slot, "");
  const tests = [...new Set([...testsFor(scenario, slot), test])];
  const literalOf = (line: string) =>
    typeof sample === "number" && Number.isFinite(Number(line)) ? Number(line) : line;

  return (
    <div className="clause">
      <Picker
        aria-label={t.slot}
        value={slot}
        choices={slotNames(scenario)}
        onPick={(picked) => onChange(clauseAbout(scenario, picked))}
      />
      <Picker
        aria-label={t.test}
        value={test}
        choices={tests.map((each) => [each, t.tests[each]] as const)}
        onPick={(picked) =>
          onChange({ slot, test: picked as Test, literals: literals.length > 0 ? literals : [sample] })
        }
      />
      {COMPARISONS.some((each) => each === test) && (
        <ValueInput
          aria-label={t.value}
          {...{ scenario, slot }}
          value={literals[0]}
          onChange={(value) => onChange({ ...clause, literals: [value ?? sample] })}
        />
      )}
      {test === "in" && (
        <LinesInput
          aria-label={t.value}
          lines={literals}
          onChange={(lines) => onChange({ ...clause, literals: lines.map(literalOf) })}
        />
      )}
    </div>
  );
}
