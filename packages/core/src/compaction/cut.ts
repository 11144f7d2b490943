import type { Item } from "../context/item.ts";

/** True where a turn starts. Among themselves, a group's members take no turns with the agent. */
function isBoundary(items: readonly Item[], index: number): boolean {
  const before = items[index - 1]?.record;
  const after = items[index]?.record;
  if (!before || after?.role === "assistant") return false;
  return before.role === "assistant" || before.group !== undefined;
}

export interface Keep {
  /** Stay verbatim, with the rest of the turn that the oldest of them is in. */
  messages: number;
  /** Whole turns give way until what is kept is within this. */
  tokens: number;
}

/** How many of the oldest items to summarise. It never reaches a message that is waiting for its reply. */
export function chooseCut(items: readonly Item[], keep: Keep): number {
  const answered = items.findLastIndex(({ record }) => record.role === "assistant") + 1;
  let cut = Math.min(items.length - keep.messages, answered);
  while (cut > 0 && !isBoundary(items, cut)) cut--;
  cut = Math.max(cut, 0);

  let kept = items.slice(cut).reduce((sum, item) => sum + item.tokens, 0);
  while (kept > keep.tokens && cut < answered) {
    do kept -= items[cut++]?.tokens ?? 0;
    while (cut < answered && !isBoundary(items, cut));
  }
  return cut;
}

/** The oldest whole turns that fit `room`, and at least one. */
export function firstPiece(items: readonly Item[], room: number): Item[] {
  let end = 0;
  let used = 0;
  for (const [index, item] of items.entries()) {
    used += item.tokens;
    if (used > room && end > 0) break;
    if (index === items.length - 1 || isBoundary(items, index + 1)) end = index + 1;
  }
  return items.slice(0, end);
}
