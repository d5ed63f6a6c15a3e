import { useMessages } from "../../i18n/language";
import { Checkbox } from "../../ui/Field";
import { useEditor } from "../builder/editor";
import type { Path } from "../model/json";
import { DANGER_KINDS, type DangerKind, dangerKinds } from "../model/scenario";
import { vocabulary } from "../vocabulary";
import { Group } from "./fields";
import { messages } from "./messages";
import { useField } from "./useField";

/** The `danger` of the interrupt at this path. With every kind ticked, it is written as `true`. */
export function DangerField({ interrupt }: { interrupt: Path }) {
  const t = useMessages(messages);
  const words = useMessages(vocabulary);
  const path = [...interrupt, "danger"];
  const { set } = useField(path);
  const chosen = dangerKinds(useEditor().scenario, interrupt);

  function toggle(kind: DangerKind) {
    const kinds = DANGER_KINDS.filter((each) => chosen.includes(each) !== (each === kind));
    set(kinds.length === DANGER_KINDS.length || (kinds.length > 0 ? kinds : undefined));
  }

  return (
    <Group path={path} label={words.danger} hint={t.dangerHint}>
      {DANGER_KINDS.map((kind) => (
        <Checkbox
          key={kind}
          label={words.dangerKinds[kind]}
          checked={chosen.includes(kind)}
          onChange={() => toggle(kind)}
        />
      ))}
    </Group>
  );
}
