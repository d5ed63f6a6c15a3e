import { language } from "../i18n/language";

const BODY_MS = 60_000;

/** A refusal in either API's envelope. Status 0 means that the server could not be reached. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
    /** `error.details` of the chat API, or `errors` under /v1. */
    readonly details?: unknown,
    /** The whole answer, for the few routes that refuse without an envelope. */
    readonly body?: unknown,
  ) {
    super(message);
  }
}

/** Whether the same request may well succeed in a moment. It may also have been carried out. */
export function isPassing(error: unknown): boolean {
  return error instanceof ApiError && (error.status === 0 || error.status === 429 || error.status >= 500);
}

export type Query = Record<string, string | number | boolean | null | undefined>;

export interface RequestOptions {
  query?: Query;
  /** Sent as JSON, unless it is a Blob. */
  body?: unknown;
  headers?: Record<string, string>;
  signal?: AbortSignal;
  /** How long to wait for the answer to begin. */
  timeoutMs?: number;
}

/** One request, with no credential. Anything but success is thrown as an `ApiError`. */
export async function send(method: string, path: string, options: RequestOptions = {}): Promise<Response> {
  const { query, body, headers, signal, timeoutMs } = options;
  const isJson = body !== undefined && !(body instanceof Blob);
  const late = new AbortController();
  const timer = timeoutMs && setTimeout(() => late.abort(), timeoutMs);
  const response = await fetch(addressOf(path, query), {
    method,
    signal: signal ? AbortSignal.any([signal, late.signal]) : late.signal,
    body: isJson ? JSON.stringify(body) : body,
    headers: {
      "Accept-Language": language.get(),
      ...(isJson && { "Content-Type": "application/json" }),
      ...headers,
    },
  })
    .catch((error: Error) => {
      throw signal?.aborted ? error : unreachable(error);
    })
    .finally(() => clearTimeout(timer));
  if (!response.ok) throw await refusalOf(response);
  return response;
}

/** An answer that breaks off or stalls counts as a server that cannot be reached. */
export async function bodyOf(response: Response) {
  const whole = response.body?.pipeThrough(new TransformStream(), { signal: AbortSignal.timeout(BODY_MS) });
  return new Response(whole).json().catch((error: Error) => {
    throw unreachable(error);
  });
}

/** Relative to the page, since a proxy may serve Madi under a path. */
export function addressOf(path: string, query: Query = {}): string {
  const url = new URL(`.${path}`, location.href);
  for (const [name, value] of Object.entries(query)) {
    if (value != null) url.searchParams.set(name, String(value));
  }
  return url.href;
}

/** The path of an address that the server handed out. The page may know the server by another name. */
export function pathOf(url: string): string {
  return url.slice(url.lastIndexOf("/api/"));
}

function unreachable({ message }: Error): ApiError {
  return new ApiError(0, "unreachable", message);
}

async function refusalOf(response: Response): Promise<ApiError> {
  const body = await bodyOf(response).catch(() => undefined); // a proxy's error page is not JSON
  const {
    code = "internal",
    message = `HTTP ${response.status}`,
    details,
    errors,
  } = body?.error ?? body ?? {};
  return new ApiError(response.status, code, message, details ?? errors, body);
}
