import { useEffect, useEffectEvent } from "react";

/** Ctrl or ⌘ with a key, known by its place: a Korean layout calls the Z key ㅋ. */
export function useShortcut(
  code: string,
  act: (event: KeyboardEvent) => unknown,
  { whileTyping = false } = {},
) {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const isShortcut = (event.ctrlKey || event.metaKey) && !event.altKey && event.code === code;
    const elsewhere = whileTyping ? "dialog" : "dialog, input, textarea";
    if (!isShortcut || (event.target as Element).closest(elsewhere)) return;
    event.preventDefault();
    if (!event.repeat || !whileTyping) act(event);
  });
  useEffect(() => {
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, []);
}
