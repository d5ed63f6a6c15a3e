import { createContext, use } from "react";
import type { Finding } from "../api";
import type { Edit } from "../draft/useDraft";
import type { Tally } from "../findings/tally";
import type { Part } from "../model/parts";
import type { Scenario } from "../model/scenario";

export interface Editor {
  scenario: Scenario;
  edit: Edit;
  findings: Finding[];
  tallies: Map<string, Tally>;
  selected: Part | undefined;
  /** Opens a part's form or, with no part, the outline. */
  select(part?: Part): void;
}

export const EditorContext = createContext<Editor | null>(null);

export function useEditor(): Editor {
  return use(EditorContext) as Editor;
}
