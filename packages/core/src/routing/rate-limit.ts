import { MINUTE } from "../support/time.ts";

/** `first-refusal` comes once per run of refusals, so that a flood gets one notice. */
export type RateVerdict = "allowed" | "first-refusal" | "refused";

/** For the nth use in a window that is counted elsewhere. */
export function verdictFor(uses: number, allowed: number): RateVerdict {
  if (uses <= allowed) return "allowed";
  return uses === allowed + 1 ? "first-refusal" : "refused";
}

interface Usage {
  times: number[];
  refusing: boolean;
}

/** A sliding window of one minute. Keys are kept in order of last use, so idle ones drop off the front. */
export class RateLimit {
  private readonly usage = new Map<string, Usage>();

  take(key: string, perMinute: number, now: number): RateVerdict {
    const isRecent = (time: number): boolean => Math.abs(now - time) < MINUTE;
    for (const [idleKey, { times }] of this.usage) {
      if (isRecent(times.at(-1) ?? 0)) break;
      this.usage.delete(idleKey);
    }
    const usage = this.usage.get(key) ?? { times: [], refusing: false };
    while (usage.times[0] !== undefined && !isRecent(usage.times[0])) usage.times.shift();

    if (usage.times.length >= perMinute) {
      const verdict = usage.refusing ? "refused" : "first-refusal";
      usage.refusing = true;
      return verdict;
    }
    usage.times.push(now);
    usage.refusing = false;
    this.usage.delete(key);
    this.usage.set(key, usage);
    return "allowed";
  }
}
