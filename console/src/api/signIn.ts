/**
 * The sign-in that all tabs share.
 *
 * A refresh token works once, and a second use ends the sign-in. So a tab claims the right to refresh in an
 * IndexedDB transaction while the others wait. Web Locks would be simpler, but plain HTTP has none.
 */
import { createStore, get, set, update } from "idb-keyval";
import { Store } from "../store";
import { ApiError, bodyOf, send } from "./http";
import { pause } from "./pause";

interface Tokens {
  accessToken: string;
  refreshToken: string;
  expiresAt: number;
  claimedUntil?: number;
}

const KEY = "tokens";
const CLAIM_MS = 30_000;
const EARLY_MS = 60_000;
const storage = createStore("madi", "sign-in");
const otherTabs = new BroadcastChannel("madi.sign-in");
const read = () => get<Tokens | undefined>(KEY, storage);

/** Undefined until the stored sign-in has been read. */
export const signedIn = new Store<boolean | undefined>(undefined);

const look = async () => signedIn.set(Boolean(await read()));
otherTabs.onmessage = look;
void look();

export async function signIn(email: string, password: string): Promise<void> {
  await keep(await obtain("/v1/auth/login", { email, password }));
}

export async function signOut(): Promise<void> {
  const tokens = await read();
  await keep(undefined);
  if (tokens) await send("POST", "/v1/auth/logout", { body: { refreshToken: tokens.refreshToken } });
}

/** A token that is good for a while yet, and is not the one that the server has just `refused`. */
export async function accessToken(refused?: string): Promise<string> {
  for (;;) {
    const tokens = await read();
    if (!tokens) throw new ApiError(401, "unauthorized", "This sign-in has ended.");
    if (tokens.accessToken !== refused && tokens.expiresAt - Date.now() > EARLY_MS) return tokens.accessToken;
    if (await claim(tokens)) return refresh(tokens);
    await pause(50);
  }
}

async function claim({ refreshToken }: Tokens): Promise<boolean> {
  let won = false;
  await update<Tokens | undefined>(
    KEY,
    (stored) => {
      if (stored?.refreshToken !== refreshToken || (stored.claimedUntil ?? 0) > Date.now()) return stored;
      won = true;
      return { ...stored, claimedUntil: Date.now() + CLAIM_MS };
    },
    storage,
  );
  return won;
}

async function refresh(old: Tokens): Promise<string> {
  let next: Tokens | undefined = { ...old, claimedUntil: 0 };
  try {
    next = await obtain("/v1/auth/refresh", { refreshToken: old.refreshToken });
    return next.accessToken;
  } catch (error) {
    if (error instanceof ApiError && error.status === 401) next = undefined;
    throw error;
  } finally {
    // Another tab may have signed out meanwhile.
    if ((await read())?.refreshToken === old.refreshToken) await keep(next);
  }
}

async function obtain(path: string, body: object): Promise<Tokens> {
  const response = await send("POST", path, { body, timeoutMs: CLAIM_MS });
  const { accessToken, refreshToken, expiresIn } = (await bodyOf(response)).data;
  return { accessToken, refreshToken, expiresAt: Date.now() + expiresIn * 1000 };
}

async function keep(tokens: Tokens | undefined): Promise<void> {
  await set(KEY, tokens, storage);
  signedIn.set(Boolean(tokens));
  otherTabs.postMessage(null);
}
