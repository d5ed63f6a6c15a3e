/** What has been written in a session and not yet accepted by the server. */
import type { Attachment } from "../api/events";
import { Store } from "../store";

/** An `Attachment` is a file that has been uploaded. */
export type DraftFile = File | Attachment;

/** A message from when Send is pressed until the server has accepted or refused it. */
export interface Outgoing {
  text: string;
  files: DraftFile[];
  fields: object;
  idempotencyKey: string;
}

interface DraftState {
  text: string;
  files: DraftFile[];
  outgoing?: Outgoing;
  sending?: boolean;
  error?: unknown;
}

export const isLocal = (file: DraftFile) => file instanceof File;
export const nameOf = (file: DraftFile) => (isLocal(file) ? file.name : file.filename);

const drafts = new Map<string, Draft>();
const keyOf = (owner: string, sessionId = "new") => `madi.message.${owner}.${sessionId}`;

// A reload keeps everything but the files that have not been uploaded.
addEventListener("beforeunload", (event) => {
  if ([...drafts.values()].some((draft) => givenBack(draft.get()).files.some(isLocal)))
    event.preventDefault();
});

export class Draft extends Store<DraftState> {
  #owner?: string;
  #key?: string;

  /** The draft that this tab keeps for `owner`, a user in a workspace. With no id, that of a new chat. */
  static of(owner: string, sessionId?: string): Draft {
    const key = keyOf(owner, sessionId);
    let draft = drafts.get(key);
    if (!draft) {
      draft = new Draft(JSON.parse(sessionStorage.getItem(key) ?? "null") ?? undefined);
      draft.#owner = owner;
      draft.moveTo(sessionId);
    }
    return draft;
  }

  /** One that is not kept. */
  constructor(state: DraftState = { text: "", files: [] }) {
    super(state);
  }

  change(change: Partial<DraftState>): void {
    this.set({ ...this.get(), ...change });
    this.#save();
  }

  /** Puts the outgoing message back in the box, before what has been typed since. */
  giveBack(error?: unknown): void {
    this.change({ ...givenBack(this.get()), error });
  }

  /** For when a new chat has become a session. */
  moveTo(sessionId?: string): void {
    if (!this.#owner) return;
    this.forget();
    this.#key = keyOf(this.#owner, sessionId);
    drafts.set(this.#key, this);
    this.#save();
  }

  forget(): void {
    if (!this.#key) return;
    drafts.delete(this.#key);
    sessionStorage.removeItem(this.#key);
  }

  #save(): void {
    if (!this.#key) return;
    const state = this.get();
    const { text, files, outgoing } = state.outgoing?.files.some(isLocal) ? givenBack(state) : state;
    sessionStorage.removeItem(this.#key);
    if (!text && !files.length && !outgoing) return;
    try {
      sessionStorage.setItem(
        this.#key,
        JSON.stringify({ text, files: files.filter((file) => !isLocal(file)), outgoing }),
      );
    } catch {
      // With no room in the storage, it still lasts until a reload.
    }
  }
}

function givenBack({ text, files, outgoing }: DraftState): DraftState {
  return {
    text: [outgoing?.text, text].filter(Boolean).join("\n"),
    files: [...(outgoing?.files ?? []), ...files],
    outgoing: undefined,
  };
}
