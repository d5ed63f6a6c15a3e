import { useReactFlow, useViewportStore } from "@xyflow/react";
import { type RefObject, useEffect, useEffectEvent, useRef } from "react";
import type { Card } from "../model/diagram";
import type { Positions } from "../model/layout";
import { START } from "../model/scenario";

const LEGIBLE_ZOOM = 0.55;
const COMFORTABLE_ZOOM = 0.8;
const MARGIN = 20;
const duration = matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : 300;

const comfortable = (zoom: number) => (zoom >= LEGIBLE_ZOOM ? zoom : COMFORTABLE_ZOOM);

interface Subject {
  cards: Card[];
  positions: Positions;
  selectedId: string | undefined;
  currentId: string | undefined;
}

/** Starts with an overview, then keeps the selected card and the current one in view. */
export function useCamera(
  frame: RefObject<HTMLElement | null>,
  { cards, positions, selectedId, currentId }: Subject,
) {
  const flow = useReactFlow();
  const boxOf = (card: Card) => ({ x: 0, y: 0, ...card, ...positions.get(card.id) });

  /** The whole graph or, if that would be too small to read, its start. */
  const overview = useEffectEvent(() => {
    const { clientWidth: width, clientHeight: height } = frame.current as HTMLElement;
    const boxes = cards.map(boxOf);
    const left = Math.min(...boxes.map(({ x }) => x));
    const top = Math.min(...boxes.map(({ y }) => y));
    const right = Math.max(...boxes.map((box) => box.x + box.width));
    const bottom = Math.max(...boxes.map((box) => box.y + box.height));
    const fitting = Math.min(
      (width - 2 * MARGIN) / (right - left),
      (height - 2 * MARGIN) / (bottom - top),
      1,
    );
    const zoom = comfortable(fitting);
    const start = boxes.find(({ id }) => id === START);
    const isTooWide = (right - left) * zoom > width;
    const middle = start && isTooWide ? start.x + start.width / 2 : (left + right) / 2;
    const first = start && zoom > fitting ? start.y : top;
    void flow.setViewport({ x: width / 2 - middle * zoom, y: MARGIN - first * zoom, zoom });
  });

  const reveal = useEffectEvent((id: string | undefined) => {
    const card = cards.find((each) => each.id === id);
    if (!card) return;
    const { clientWidth, clientHeight } = frame.current as HTMLElement;
    const { x, y, width, height } = boxOf(card);
    const { x: shiftX, y: shiftY, zoom } = flow.getViewport();
    const fits = (start: number, size: number, shift: number, room: number) =>
      start * zoom + shift >= 0 && (start + size) * zoom + shift <= room;
    if (zoom >= LEGIBLE_ZOOM && fits(x, width, shiftX, clientWidth) && fits(y, height, shiftY, clientHeight))
      return;
    void flow.setCenter(x + width / 2, y + height / 2, {
      zoom: comfortable(zoom),
      duration,
      interpolate: "linear",
    });
  });

  const isReady = flow.viewportInitialized;
  useEffect(() => {
    if (isReady) overview();
  }, [isReady]);

  // When the window is resized or the phone is turned, what was in the middle stays there.
  const recentre = useEffectEvent((growth: number) => {
    const viewport = flow.getViewport();
    void flow.setViewport({ ...viewport, x: viewport.x + growth / 2 });
    reveal(currentId ?? selectedId);
  });
  const width = useViewportStore((state) => state.width);
  const lastWidth = useRef(0);
  useEffect(() => {
    if (lastWidth.current) recentre(width - lastWidth.current);
    lastWidth.current = width;
  }, [width]);

  // A new node is selected a moment before it is drawn.
  const drawnSelection = cards.find(({ id }) => id === selectedId)?.id;
  useEffect(() => reveal(drawnSelection), [drawnSelection]);
  useEffect(() => reveal(currentId), [currentId]);
}
