import type { Diagram } from "./diagram";

/** Each card's row, below all that lead to it. A loop is entered at the card that was reached first. */
export function rowsOf({ cards, links }: Diagram): Map<string, number> {
  const outgoing = Map.groupBy(links, (link) => link.source);
  const incoming = Map.groupBy(links, (link) => link.target);
  const awaited = new Map(cards.map(({ id }) => [id, incoming.get(id)?.length ?? 0]));
  const ready = cards.filter(({ id }) => !incoming.has(id)).map(({ id }) => id);
  const reached = new Map<string, number>();
  const rows = new Map<string, number>();

  while (awaited.size > 0) {
    const id = ready.pop() ?? reached.keys().next().value ?? (awaited.keys().next().value as string);
    const row = reached.get(id) ?? 0;
    rows.set(id, row);
    reached.delete(id);
    awaited.delete(id);
    for (const { target } of outgoing.get(id) ?? []) {
      const count = awaited.get(target);
      if (count === undefined) continue;
      reached.set(target, Math.max(reached.get(target) ?? 0, row + 1));
      awaited.set(target, count - 1);
      if (count === 1) ready.push(target);
    }
  }
  return rows;
}
