import { backoffDelay, pause } from "@clawgate/channel-kit";
import { AttemptFailure } from "./failures/attempt-failure.ts";

const BACKOFF = { firstMs: 400, maxMs: 4000 };
/** The most that pauses may add up to, since a person is waiting. */
const PATIENCE_MS = 30_000;
const PATIENCE_WITH_FALLBACK_MS = 5000;

export interface RetryPolicy {
  retries: number;
  totalMs: number;
  hasFallback: boolean;
  signal: AbortSignal;
  onRetry(failure: AttemptFailure, waitMs: number): void;
}

/** Repeats `attempt` after passing failures. A Retry-After is kept in full, or else there is no retry. */
export async function withRetries<Result>(
  attempt: (startedAt: number) => Promise<Result>,
  { retries, totalMs, hasFallback, signal, onRetry }: RetryPolicy,
): Promise<Result> {
  const startedAt = performance.now();
  let patienceMs = hasFallback ? PATIENCE_WITH_FALLBACK_MS : PATIENCE_MS;
  for (let failures = 1; ; failures++) {
    try {
      return await attempt(startedAt);
    } catch (error) {
      if (!(error instanceof AttemptFailure) || !error.transient || failures > retries) throw error;
      // A timeout has cost a long wait already.
      if (error.failure === "timeout" && (hasFallback || failures > 1)) throw error;
      const waitMs = error.retryAfterMs ?? backoffDelay(failures, BACKOFF);
      if (waitMs > patienceMs || performance.now() + waitMs >= startedAt + totalMs) throw error;
      patienceMs -= waitMs;
      onRetry(error, waitMs);
      await pause(waitMs, signal);
      signal.throwIfAborted();
    }
  }
}
