import { type ComponentProps, useLayoutEffect, useRef, useState } from "react";
import { Store } from "../store";
import { Button } from "./Button";

const STEADY_MS = 700;

const pageChanges = new Store(undefined);
new MutationObserver(() => pageChanges.set(undefined)).observe(document.body, {
  childList: true,
  subtree: true,
});

/**
 * A button that takes no click for a moment after it appears or moves, since the click was aimed at something else.
 * For an action that asks for no confirmation, on a page that changes by itself.
 */
export function SteadyButton({ onClick, ...props }: ComponentProps<typeof Button>) {
  const button = useRef<HTMLButtonElement>(null);
  const [isSteady, setSteady] = useState(false);

  useLayoutEffect(() => {
    let place: string | undefined;
    let timer: number | undefined;
    function measure() {
      const now = placeOf(button.current);
      if (now === place) return;
      place = now;
      setSteady(false);
      clearTimeout(timer);
      timer = setTimeout(() => setSteady(true), STEADY_MS);
    }
    measure();
    const unsubscribe = pageChanges.subscribe(measure);
    return () => {
      unsubscribe();
      clearTimeout(timer);
    };
  }, []);

  return (
    <Button {...props} ref={button} aria-disabled={!isSteady} onClick={isSteady ? onClick : undefined} />
  );
}

/** Where the layout puts an element, however far the page is scrolled. */
function placeOf(element: Element | null): string {
  if (!(element instanceof HTMLElement)) return "";
  return `${element.offsetLeft},${element.offsetTop} ${placeOf(element.offsetParent)}`;
}
