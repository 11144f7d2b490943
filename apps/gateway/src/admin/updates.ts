import type { Update } from "@clawgate/core/admin";

/** A caller that accepts this gets an operation's updates before its result, one JSON object to a line. */
export const STREAM_TYPE = "application/x-ndjson";

export type StreamLine = { update: Update } | { result: unknown } | { error: string };

const PROGRESS_EVERY_MS = 200;

/** Lets an operation report each step, and passes on a few a second. A quick operation shows none. */
export function throttled(report: (update: Update) => void): (update: Update) => void {
  let reportedAt = performance.now();
  return (update) => {
    if (update.type === "progress") {
      if (performance.now() - reportedAt < PROGRESS_EVERY_MS) return;
      reportedAt = performance.now();
    }
    report(update);
  };
}
