import { useState } from "react";

export interface Card<Item> {
  id: string;
  item: Item;
  /** It is no longer on the server's list. */
  isClosed: boolean;
}

/** The items of a list, oldest first, with those that have left it since `clear`, so that no card takes another's place. */
export function useCards<Item>(list: { data?: Item[]; more?: unknown }, idOf: (item: Item) => string) {
  const open = new Map(list.data?.map((item) => [idOf(item), item]));
  const [known, setKnown] = useState(open);
  if ([...open.keys()].some((id) => !known.has(id))) setKnown(new Map([...known, ...open]));

  // Ids rise with time. What is older than the pages loaded may only have moved to the next.
  const oldest = (list.more && [...open.keys()].sort()[0]) || "";
  const cards = [...known]
    .filter(([id]) => id >= oldest)
    .map(([id, item]): Card<Item> => ({ id, item, isClosed: !open.has(id) }))
    .sort((a, b) => (a.id < b.id ? -1 : 1));
  return { cards, clear: () => setKnown(open) };
}
