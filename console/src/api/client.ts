import { ApiError, bodyOf, type Query, type RequestOptions, send } from "./http";
import { accessToken } from "./signIn";

const READ_MS = 20_000; // a request that hangs would hold up its poll for good

export interface Listing<T> {
  items: T[];
  /** The query that asks for the next page, if there is one. */
  next?: Query;
}

/**
 * Both APIs, as the signed-in user, with their envelopes taken off.
 * A path with no leading slash belongs to the workspace's chat API: `sessions`, `files`.
 */
export class Api {
  constructor(readonly workspaceId?: string) {}

  get = <T>(path: string, query?: Query) => this.#data<T>("GET", path, { query });
  post = <T>(path: string, body?: unknown) => this.#data<T>("POST", path, { body });
  put = <T>(path: string, body: unknown) => this.#data<T>("PUT", path, { body });
  patch = <T>(path: string, body: unknown) => this.#data<T>("PATCH", path, { body });
  delete = <T>(path: string) => this.#data<T>("DELETE", path, {});

  async page<T>(path: string, query?: Query): Promise<Listing<T>> {
    const { data, list, next_cursor, page } = await bodyOf(await this.request("GET", path, { query }));
    const next = next_cursor ? { cursor: next_cursor } : page?.hasNext && { page: page.page + 1 };
    return { items: list ?? data, next: next ? { ...query, ...next } : undefined };
  }

  async all<T>(path: string, query?: Query): Promise<T[]> {
    const items: T[] = [];
    let next: Query | undefined = { [path.startsWith("/v1/") ? "size" : "limit"]: 100, ...query };
    while (next) {
      const page: Listing<T> = await this.page(path, next);
      items.push(...page.items);
      next = page.next;
    }
    return items;
  }

  async request(method: string, path: string, options: RequestOptions = {}): Promise<Response> {
    const fullPath = path.startsWith("/") ? path : `/api/v1/workspaces/${this.workspaceId}/${path}`;
    const workspace = this.workspaceId ? { "X-Workspace-Id": this.workspaceId } : undefined;
    const attempt = (token: string) =>
      send(method, fullPath, {
        timeoutMs: method === "GET" ? READ_MS : undefined,
        ...options,
        headers: { Authorization: `Bearer ${token}`, ...workspace, ...options.headers },
      });
    const token = await accessToken();
    try {
      return await attempt(token);
    } catch (error) {
      if (!(error instanceof ApiError && error.status === 401)) throw error;
      return attempt(await accessToken(token));
    }
  }

  async #data<T>(method: string, path: string, options: RequestOptions): Promise<T> {
    const body = await bodyOf(await this.request(method, path, options));
    return "data" in body ? body.data : body;
  }
}
