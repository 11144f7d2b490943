import { AssertionError } from "node:assert";
import { pause } from "../waiting.ts";

export const DEFAULT_TIMEOUT_MS = 15_000;

/** Polls until `probe` gives something truthy. `what` completes the sentence "Timed out waiting for …". */
export async function eventually<Value>(
  what: string,
  probe: () => Value | undefined | false | Promise<Value | undefined | false>,
  timeoutMs: number = DEFAULT_TIMEOUT_MS,
): Promise<Value> {
  const deadline = performance.now() + timeoutMs;
  for (;;) {
    const value = await probe();
    if (value) return value;
    if (performance.now() > deadline) throw new AssertionError({ message: `Timed out waiting for ${what}` });
    await pause(5);
  }
}
