import { type Item, type Rendering, renderWithin, totalTokens } from "./item.ts";

/** A message clipped to less than this says nothing. */
const MIN_CLIPPED_TOKENS = 40;
/** The most of their room that messages give up for the sake of a prefix that stays the same. */
const MAX_STEP_SHARE = 0.25;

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
 * The newest whole turns that fit. The cut moves in steps of up to `stepBytes` of transcript, not with every
 * turn, so that the prompt's prefix stays the same between steps, after a restart too.
 */
export function fitHistory(history: readonly Placed[], room: number, stepBytes: number): Placed[] {
  const earliest = startWithin(history, room);
  if (earliest === 0) return [...history];

  const latest = startWithin(history, room * (1 - MAX_STEP_SHARE));
  const lastUser = history.findLastIndex(({ item }) => item.record.role === "user");
  let start = firstStep(history, earliest, Math.min(latest, lastUser), stepBytes) ?? earliest;
  while (history[start]?.item.record.role === "assistant") start++;
  return history.slice(start);
}

/** Where the newest messages start that take no more than `room`. */
function startWithin(history: readonly Placed[], room: number): number {
  let used = 0;
  const lastOut = history.findLastIndex(({ rendering }) => {
    used += rendering.tokens;
    return used > room;
  });
  return lastOut + 1;
}

/** The message from `first` to `last` that opens a step. The step is halved until there is one. */
function firstStep(
  history: readonly Placed[],
  first: number,
  last: number,
  stepBytes: number,
): number | undefined {
  const position = (index: number): number => history[index]?.item.position ?? 0;
  for (let step = stepBytes; step >= 1; step /= 2) {
    const boundary = (Math.floor(position(first - 1) / step) + 1) * step;
    if (last >= first && position(last) >= boundary)
      return history.findIndex(({ item }) => item.position >= boundary);
  }
  return undefined;
}

export function placedTokens(placed: readonly Placed[]): number {
  return placed.reduce((sum, { rendering }) => sum + rendering.tokens, 0);
}
