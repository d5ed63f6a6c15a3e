import { useMessages } from "../../i18n/language";
import { Checkbox } from "../../ui/Field";
import { useEditor } from "../builder/editor";
import { asText, at, listAt, type Path } from "../model/json";
import { canFail, NODE_TYPES, NODES, nodeType, slotNames } from "../model/scenario";
import { vocabulary } from "../vocabulary";
import { CallFields } from "./CallFields";
import { ExitField } from "./ExitField";
import { ChoiceField, Group, LinesField, NumberField, StringField } from "./fields";
import { messages } from "./messages";
import { PromptField, SlotField } from "./references";
import { SetFields } from "./SetFields";
import { useField } from "./useField";

const OUTCOMES = ["completed", "handoff", "cancelled", "failed"];

export function NodeForm({ node }: { node: string }) {
  const t = useMessages(messages);
  const words = useMessages(vocabulary);
  const { scenario } = useEditor();
  const type = nodeType(scenario, node);
  const path = [...NODES, node];
  const field = (key: string) => [...path, key];
  if (!type) {
    return (
      <ChoiceField
        path={field("type")}
        label={t.type}
        choices={NODE_TYPES.map((each) => [each, words.nodeTypes[each]] as const)}
      />
    );
  }
  const lists = slotNames(scenario, ["list"]);

  return (
    <>
      {type === "end" && (
        <StringField
          path={field("outcome")}
          label={t.outcome}
          hint={t.outcomeHint}
          placeholder="completed"
          suggestions={OUTCOMES}
        />
      )}
      {type !== "set" && type !== "call" && (
        <PromptField
          path={field("prompt")}
          label={words.kinds.prompt}
          stem={node}
          none={type === "end" ? t.none : undefined}
          forModel={type === "talk"}
          mayRetry={type === "ask"}
        />
      )}
      {type === "ask" && <SlotField path={field("slot")} label={t.answerSlot} />}
      {type === "set" && <SetFields path={path} />}
      {type === "call" && <CallFields path={path} />}
      {type !== "end" && <ExitField path={field("next")} label={t.next} />}
      {canFail(type) && (
        <ExitField
          path={field("failed")}
          label={words.exits.failed}
          hint={t.failures[type]}
          none={t.scenarioDefault}
        />
      )}
      {type === "ask" && (
        <>
          <NumberField path={field("tries")} label={t.tries} placeholder="3" />
          <PromptField
            path={field("confirm")}
            label={t.confirm}
            hint={t.confirmHint}
            stem={`${node}_confirm`}
            none={t.none}
            mayRetry
          />
          {(lists.length > 0 || at(scenario, field("from"))) && (
            <ChoiceField
              path={field("from")}
              label={t.from}
              hint={t.fromHint}
              none={t.none}
              choices={lists}
            />
          )}
        </>
      )}
      {type === "talk" && (
        <>
          <NumberField path={field("turns")} label={t.turns} placeholder="3" />
          <LinesField path={field("tools")} label={t.tools} />
          <FillsField path={field("fills")} />
        </>
      )}
    </>
  );
}

function FillsField({ path }: { path: Path }) {
  const t = useMessages(messages);
  const { scenario } = useEditor();
  const { value, set } = useField(path);
  const chosen = listAt(value, []).map(asText);

  function toggle(slot: string) {
    const slots = chosen.includes(slot) ? chosen.filter((each) => each !== slot) : [...chosen, slot];
    set(slots.length > 0 ? slots : undefined);
  }

  return (
    <Group path={path} label={t.fills} hint={t.fillsHint}>
      {[...new Set([...slotNames(scenario), ...chosen])].map((slot) => (
        <Checkbox key={slot} label={slot} checked={chosen.includes(slot)} onChange={() => toggle(slot)} />
      ))}
    </Group>
  );
}
