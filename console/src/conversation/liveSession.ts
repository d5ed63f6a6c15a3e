import type { Api } from "../api/client";
import type { Attachment, TurnEvent } from "../api/events";
import { type Follower, resumeTurn, startTurn } from "../api/turns";
import { Store } from "../store";
import { advance, type Message, newTurn, type Turn, turnsOf } from "./turn";

const REDRAW_MS = 30;
const MAX_REPLAYED_TURNS = 50; // each takes a request

export interface SessionState {
  sessionId?: string;
  turns: Turn[];
  loading: boolean;
  reconnecting?: boolean;
  error?: unknown;
}

/** One session's turns, kept up with the server for as long as it is open. */
export class LiveSession {
  readonly shown: Store<SessionState>;
  #api: Api;
  #state: SessionState;
  #closing = new AbortController();
  #redraw?: number;

  constructor(api: Api, sessionId?: string) {
    this.#api = api;
    this.#state = { sessionId, turns: [], loading: Boolean(sessionId) };
    this.shown = new Store(this.#state);
  }

  /** Gives the function that closes it. A turn goes on in the server either way. */
  open(): () => void {
    const closing = new AbortController();
    this.#closing = closing;
    if (this.#state.sessionId) this.#load(closing.signal).catch(this.#fail);
    return () => closing.abort();
  }

  /** Settles once the server has taken or refused the message. `fields` join the request's body. */
  send = (command: string, attachments: Attachment[] = [], fields: object = {}): Promise<void> => {
    const { sessionId, turns } = this.#state;
    const files = attachments.map(({ file_id }) => ({ file_id }));
    const message = { command, session_id: sessionId, attachments: files, ...fields };
    this.#change({ turns: [...turns, newTurn(command, attachments)], error: undefined });
    return new Promise((accept, refuse) => {
      let accepted = false;
      const follower = this.#follower(turns.length, ({ name }) => {
        accepted ||= name === "open";
        if (accepted) accept();
      });
      startTurn(this.#api, message, follower).catch((error) => {
        if (accepted || follower.signal.aborted) return this.#fail(error);
        this.#change({ turns: this.#state.turns.slice(0, turns.length), reconnecting: false });
        refuse(error);
      });
    });
  };

  stop = async (): Promise<void> => {
    if (this.#state.sessionId) await this.#api.post(`sessions/${this.#state.sessionId}/cancel`);
  };

  async #load(signal: AbortSignal): Promise<void> {
    const { sessionId } = this.#state;
    const turns = turnsOf(await this.#api.all<Message>(`sessions/${sessionId}/messages`));
    signal.throwIfAborted();
    this.#change({ turns, loading: false });
    if (turns.at(-1)?.status === "running") {
      let endedMeanwhile = false;
      const follower = this.#follower(turns.length - 1, (event) => {
        endedMeanwhile = event.name === "done" && event.id === undefined;
      });
      await Promise.all([
        this.#replay(turns.slice(0, -1), signal),
        resumeTurn(this.#api, { sessionId }, follower),
      ]);
      if (endedMeanwhile) await this.#load(signal);
    } else {
      await this.#replay(turns, signal);
    }
  }

  /** Messages hold only text. Tool calls, references and cost come from the journal, while it is kept. */
  async #replay(finished: Turn[], signal: AbortSignal): Promise<void> {
    let cursor: number | undefined = 0;
    for (const [index, { command, sent }] of finished.slice(0, MAX_REPLAYED_TURNS).entries()) {
      let turn = newTurn(command, sent);
      const onEvent = (event: TurnEvent) => {
        turn = advance(turn, event);
      };
      cursor = await resumeTurn(this.#api, { sessionId: this.#state.sessionId, cursor }, { signal, onEvent });
      if (turn.error?.code !== "session_gone") this.#change({ turns: this.#state.turns.with(index, turn) });
    }
  }

  #follower(index: number, watch: (event: TurnEvent) => void): Follower {
    return {
      signal: this.#closing.signal,
      onBreak: () => this.#change({ reconnecting: true }),
      onEvent: (event) => {
        if (event.name === "open") this.#change({ sessionId: event.data.session_id, reconnecting: false });
        const { turns } = this.#state;
        this.#change({ turns: turns.with(index, advance(turns[index] as Turn, event)) });
        watch(event);
      },
    };
  }

  #fail = (error: unknown): void => {
    if (error instanceof DOMException && error.name === "AbortError") return;
    const turns = this.#state.turns.map(
      (turn): Turn => (turn.status === "running" ? { ...turn, status: "failed" } : turn),
    );
    this.#change({ error, turns, loading: false, reconnecting: false });
  };

  /** Tokens come faster than a screen is worth redrawing. */
  #change(change: Partial<SessionState>): void {
    this.#state = { ...this.#state, ...change };
    this.#redraw ??= setTimeout(() => {
      this.#redraw = undefined;
      this.shown.set(this.#state);
    }, REDRAW_MS);
  }
}
