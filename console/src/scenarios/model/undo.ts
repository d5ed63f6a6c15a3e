const MAX_STEPS = 200;
const PAUSE_MS = 1000;

export type Timeline<T> = {
  past: readonly T[];
  present: T;
  future: readonly T[];
  lastEdit?: { field: string; time: number };
};

export const startTimeline = <T>(present: T): Timeline<T> => ({ past: [], present, future: [] });

/** Edits of one field with no pause between them, such as typing, are undone together. */
export function record<T>(timeline: Timeline<T>, next: T, time: number, field?: string): Timeline<T> {
  const { past, present, lastEdit } = timeline;
  if (next === present) return timeline;
  const continues = lastEdit !== undefined && lastEdit.field === field && time - lastEdit.time < PAUSE_MS;
  return {
    past: continues ? past : [...past, present].slice(-MAX_STEPS),
    present: next,
    future: [],
    ...(field !== undefined && { lastEdit: { field, time } }),
  };
}

export function undo<T>(timeline: Timeline<T>): Timeline<T> {
  const { past, present, future } = timeline;
  const previous = past.at(-1);
  return previous === undefined
    ? timeline
    : { past: past.slice(0, -1), present: previous, future: [present, ...future] };
}

export function redo<T>(timeline: Timeline<T>): Timeline<T> {
  const [next, ...future] = timeline.future;
  return next === undefined
    ? timeline
    : { past: [...timeline.past, timeline.present], present: next, future };
}
