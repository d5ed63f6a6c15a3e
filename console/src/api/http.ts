import { language } from "../i18n/language";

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

  /** The same request may well succeed in a moment. */
  get isPassing(): boolean {
    return [0, 429, 502, 503, 504].includes(this.status);
  }
}

export type Query = Record<string, string | number | boolean | null | undefined>;

export interface RequestOptions {
  query?: Query;
  /** Sent as JSON, unless it is a Blob. */
  body?: unknown;
  headers?: Record<string, string>;
  signal?: AbortSignal;
}

/** One request, with no credential. Anything but success is thrown as an `ApiError`. */
export async function send(method: string, path: string, options: RequestOptions = {}): Promise<Response> {
  const { query, body, headers, signal } = options;
  const isJson = body !== undefined && !(body instanceof Blob);
  const response = await fetch(addressOf(path, query), {
    method,
    signal,
    body: isJson ? JSON.stringify(body) : body,
    headers: {
      "Accept-Language": language.get(),
      ...(isJson && { "Content-Type": "application/json" }),
      ...headers,
    },
  }).catch((error: Error) => {
    throw signal?.aborted ? error : new ApiError(0, "unreachable", error.message);
  });
  if (!response.ok) throw await refusalOf(response);
  return response;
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

async function refusalOf(response: Response): Promise<ApiError> {
  const body = await response.json().catch(() => undefined); // a proxy's error page is not JSON
  const {
    code = "internal",
    message = `HTTP ${response.status}`,
    details,
    errors,
  } = body?.error ?? body ?? {};
  return new ApiError(response.status, code, message, details ?? errors, body);
}
