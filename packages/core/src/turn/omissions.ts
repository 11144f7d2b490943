import type { Item } from "../context/item.ts";
import { ModelError } from "../model.ts";

const MAX_SINGLED_OUT = 3;

/** Could one message be the cause, as with a content filter or a text that crashes the server? */
export function mayBeOneMessage(error: unknown): boolean {
  return error instanceof ModelError && (error.failure === "rejected" || error.failure === "server");
}

/**
 * What to leave out of the prompt on each try. A message that the model cannot take would otherwise stay in
 * the context and fail every later turn, so the suspects are those that no reply has followed yet.
 */
export function omissions(history: readonly Item[], newest: readonly Item[]): Item[][] {
  const unanswered = history.slice(history.findLastIndex(({ record }) => record.role === "assistant") + 1);
  const suspects = newest.length > 1 ? newest.slice(-MAX_SINGLED_OUT) : [];
  return [
    [],
    ...(unanswered.length > 0 ? [unanswered] : []),
    ...suspects.map((item) => [...unanswered, item]),
  ];
}
