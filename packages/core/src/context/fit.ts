import { type Item, type Rendering, renderWithin, totalTokens } from "./item.ts";

/** A message clipped to less than this says nothing. */
const MIN_CLIPPED_TOKENS = 40;

export interface Placed {
  item: Item;
  rendering: Rendering;
}

/** The messages being answered always go in. Where they overflow, the longest are clipped first. */
export function fitNewest(items: readonly Item[], room: number): Placed[] {
  const fitsWhole = totalTokens(items) <= room;
  const kept = fitsWhole ? items : items.slice(-Math.max(1, Math.floor(room / MIN_CLIPPED_TOKENS)));
  const limit = fitsWhole ? room : Math.max(fairShare(kept, room), MIN_CLIPPED_TOKENS);
  return kept.map((item) => ({ item, rendering: renderWithin(item, limit) }));
}

/** The largest limit at which the items, each clipped to it, fit together. */
function fairShare(items: readonly Item[], room: number): number {
  const sizes = items.map((item) => item.tokens).sort((a, b) => a - b);
  let left = room;
  for (const [index, size] of sizes.entries()) {
    const share = Math.floor(left / (sizes.length - index));
    if (size > share) return share;
    left -= size;
  }
  return room;
}

/**
 * The newest whole turns that fit. The cut moves in steps of `stepBytes` of transcript, not with every turn,
 * so that the prompt's prefix stays the same between steps, after a restart too.
 */
export function fitHistory(history: readonly Placed[], room: number, stepBytes: number): Placed[] {
  let start = history.length;
  for (let used = 0; start > 0; start--) {
    used += history[start - 1]?.rendering.tokens ?? 0;
    if (used > room) break;
  }
  const step = (index: number): number => Math.floor((history[index]?.item.position ?? 0) / stepBytes);
  if (start > 0) {
    const nextStep = history.findIndex((_, index) => step(index) > step(start - 1));
    if (nextStep !== -1 && hasUserFrom(history, nextStep)) start = nextStep;
    while (history[start]?.item.record.role === "assistant") start++;
  }
  return history.slice(start);
}

function hasUserFrom(history: readonly Placed[], start: number): boolean {
  return history.findLastIndex(({ item }) => item.record.role === "user") >= start;
}

export function placedTokens(placed: readonly Placed[]): number {
  return placed.reduce((sum, { rendering }) => sum + rendering.tokens, 0);
}
