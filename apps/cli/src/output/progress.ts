import type { Update } from "@clawgate/gateway/admin";
import { formatCount } from "./format.ts";

const CLEAR_LINE = "\r\x1b[K";

let isShown = false;

/** One line that is rewritten in place. A log or a pipe gets none. */
export function showProgress(update: Update): void {
  if (update.type !== "progress" || !process.stderr.isTTY) return;
  const total = update.total === undefined ? "" : ` of ${formatCount(update.total)}`;
  process.stderr.write(`${CLEAR_LINE}${update.label}: ${formatCount(update.done)}${total}`);
  isShown = true;
}

export function clearProgress(): void {
  if (isShown) process.stderr.write(CLEAR_LINE);
  isShown = false;
}
