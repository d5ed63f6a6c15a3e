import "./chat.css";
import { useMessages } from "../../i18n/language";
import { at, type JsonObject } from "../model/json";
import { describeValue, vocabulary } from "../vocabulary";
import { messages } from "./messages";

export function SlotValues({ slots, values }: { slots: string[]; values: JsonObject }) {
  const t = useMessages(messages);
  const words = useMessages(vocabulary);
  return (
    <ul className="slot-values" aria-label={t.slots}>
      {slots.map((slot) => {
        const value = at(values, [slot]);
        return (
          <li key={slot} data-set={value !== undefined}>
            {slot} <strong>{describeValue(value, words)}</strong>
          </li>
        );
      })}
    </ul>
  );
}
