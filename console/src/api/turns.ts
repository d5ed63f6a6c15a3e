/** Following a turn to its `done`, through any number of broken connections. */
import { createParser } from "eventsource-parser";
import type { Api } from "./client";
import type { TurnEvent } from "./events";
import { isPassing } from "./http";
import { backOff } from "./pause";

const SILENCE_MS = 35_000; // the server writes something at least every 15 s
const MAX_SENDS = 4;

export interface Follower {
  signal: AbortSignal;
  onEvent(event: TurnEvent): void;
  onBreak?(): void;
}

export function newIdempotencyKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

/** Send a message. A repeat with the same `key` follows the same turn, and never starts a second. */
export async function startTurn(api: Api, message: object, key: string, follower: Follower): Promise<void> {
  const headers = { "Idempotency-Key": key };
  const place: Place = {};
  await follow(place, follower, (signal) =>
    place.sessionId
      ? reconnect(api, place, signal)
      : api.request("POST", "messages", { body: message, headers, signal, timeoutMs: SILENCE_MS }),
  );
}

/** Follow the turn that comes after `cursor` or, with none, the one in progress. Gives the last id seen. */
export async function resumeTurn(api: Api, from: Place, follower: Follower): Promise<number | undefined> {
  const place = { ...from };
  await follow(place, follower, (signal) => reconnect(api, place, signal));
  return place.cursor;
}

interface Place {
  sessionId?: string;
  cursor?: number;
}

function reconnect(api: Api, { sessionId, cursor }: Place, signal: AbortSignal): Promise<Response> {
  const headers = cursor === undefined ? undefined : { "Last-Event-ID": String(cursor) };
  return api.request("GET", `sessions/${sessionId}/events`, { headers, signal });
}

async function follow(place: Place, follower: Follower, connect: (signal: AbortSignal) => Promise<Response>) {
  for (let failures = 1; ; failures++) {
    try {
      for await (const event of eventsOf(await connect(follower.signal))) {
        if (event.name === "open") {
          place.sessionId = event.data.session_id;
          place.cursor ??= event.data.from_seq;
          failures = 1;
        }
        place.cursor = event.id ?? place.cursor;
        follower.onEvent(event);
        if (event.name === "done") return;
      }
    } catch (error) {
      const mayRetry = place.sessionId || failures < MAX_SENDS;
      if (!(isPassing(error) && mayRetry)) throw error;
    }
    follower.signal.throwIfAborted();
    follower.onBreak?.();
    await backOff(failures);
  }
}

/** Ends when the connection does, for whatever cause, or falls silent. */
async function* eventsOf(response: Response): AsyncGenerator<TurnEvent> {
  const events: TurnEvent[] = [];
  const parser = createParser({
    onEvent: ({ event, id, data }) =>
      events.push({ name: event, id: id ? Number(id) : undefined, data: JSON.parse(data) } as TurnEvent),
  });
  const reader = (response.body as ReadableStream).pipeThrough(new TextDecoderStream()).getReader();
  for (;;) {
    const watchdog = setTimeout(() => reader.cancel(), SILENCE_MS);
    const chunk = await reader.read().catch(() => undefined);
    clearTimeout(watchdog);
    if (!chunk || chunk.done) return;
    parser.feed(chunk.value);
    yield* events.splice(0);
  }
}
