const MAX_BACKOFF_MS = 3_000;

export function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** Waits longer after each failure, but never so long that the server's return goes unnoticed. */
export function backOff(failures: number): Promise<void> {
  return pause(Math.min(100 * 2 ** failures, MAX_BACKOFF_MS));
}
