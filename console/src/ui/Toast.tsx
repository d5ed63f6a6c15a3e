import { CircleAlert, CircleCheck } from "lucide-react";
import { Store, useStore } from "../store";
import { describeError } from "./Problem";

const shown = new Store<{ id: number; text: string; isError: boolean }[]>([]);
let lastId = 0;

function show(text: string, isError: boolean) {
  const id = ++lastId;
  shown.set([...shown.get().filter((each) => each.text !== text), { id, text, isError }]);
  setTimeout(() => shown.set(shown.get().filter((each) => each.id !== id)), isError ? 8_000 : 3_000);
}

export const toast = (text: string) => show(text, false);
export const toastError = (error: unknown) => show(describeError(error), true);

export function Toasts() {
  return (
    <div className="toasts" role="status">
      {useStore(shown).map(({ id, text, isError }) => (
        <p key={id} className={isError ? "toast failed" : "toast"}>
          {isError ? <CircleAlert /> : <CircleCheck />}
          {text}
        </p>
      ))}
    </div>
  );
}
