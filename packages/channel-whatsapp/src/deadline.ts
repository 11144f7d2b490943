export interface Deadline {
  ms: number;
  /** Completes "Timed out waiting for…". */
  what: string;
  signals?: readonly (AbortSignal | undefined)[];
}

/** Stops waiting for `work`, which goes on. It leaves no timer behind, and no listener on a long-lived signal. */
export async function within<T>(work: Promise<T>, { ms, what, signals = [] }: Deadline): Promise<T> {
  const cleanups: (() => void)[] = [];
  const givenUp = new Promise<never>((_, reject) => {
    const timer = setTimeout(() => reject(new Error(`Timed out waiting for ${what}`)), ms);
    cleanups.push(() => clearTimeout(timer));
    for (const signal of signals) {
      const abort = (): void => reject(signal?.reason);
      if (signal?.aborted) abort();
      signal?.addEventListener("abort", abort);
      cleanups.push(() => signal?.removeEventListener("abort", abort));
    }
  });
  try {
    return await Promise.race([work, givenUp]);
  } finally {
    for (const cleanup of cleanups) cleanup();
  }
}
