import { estimateTokens } from "../context/tokens.ts";
import { rankTexts } from "../recall/rank-texts.ts";

/** After this many entries that did not fit, the room counts as full. */
const MAX_MISSES = 10;

export interface SplitMemory {
  /** What every prompt holds. */
  steady: string;
  spare: { entries: readonly string[]; room: number };
}

/** A memory that outgrows `room` keeps its top in every prompt, and leaves half the room for the rest. */
export function splitMemory(memory: string, room: number): SplitMemory {
  const whole = memory.trim();
  if (estimateTokens(whole) <= room) return { steady: whole, spare: { entries: [], room: 0 } };

  const lines = whole.split("\n").filter((line) => line.trim() !== "");
  const half = Math.floor(room / 2);
  let used = 0;
  const overflow = lines.findIndex((line) => {
    used += lineTokens(line);
    return used > half;
  });
  const cut = overflow === -1 ? lines.length : overflow;
  return { steady: lines.slice(0, cut).join("\n"), spare: { entries: lines.slice(cut), room: half } };
}

/** The entries that best match `query`, then the newest, as far as there is room. In the file's order. */
export function relevantEntries({ entries, room }: SplitMemory["spare"], query: string): string[] {
  const newestFirst = entries.map((_, index) => entries.length - 1 - index);
  const chosen: number[] = [];
  let left = room;
  let tooLong = 0;
  for (const index of new Set([...rankTexts(query, entries), ...newestFirst])) {
    const tokens = lineTokens(entries[index] ?? "");
    if (tokens <= left) {
      chosen.push(index);
      left -= tokens;
    } else if (++tooLong === MAX_MISSES) break;
  }
  return chosen.sort((a, b) => a - b).map((index) => entries[index] ?? "");
}

function lineTokens(line: string): number {
  return estimateTokens(line) + 1;
}
