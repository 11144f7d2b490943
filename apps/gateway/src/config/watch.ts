import { unwatchFile, watchFile } from "node:fs";

const POLL_MS = 200;
/** Editors save in several steps, and the file is whole only after the last. */
const SETTLE_MS = 100;

/**
 * Polls, because a watch on the file ends when an editor replaces it, and a watch on its folder would fire with
 * every database commit. Returns the function that stops it.
 */
export function watchConfig(file: string, onChange: () => void): () => void {
  let timer: NodeJS.Timeout | undefined;
  function listener(): void {
    clearTimeout(timer);
    timer = setTimeout(onChange, SETTLE_MS);
  }
  watchFile(file, { interval: POLL_MS, persistent: false }, listener);
  return () => {
    clearTimeout(timer);
    unwatchFile(file, listener);
  };
}
