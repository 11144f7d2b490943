import { estimateTokenCount } from "tokenx";

/** No tokenizer packs more than this into a token for long, though the estimator counts blanks as nothing. */
const MAX_CHARACTERS_PER_TOKEN = 12;

export function estimateTokens(text: string): number {
  return Math.max(estimateTokenCount(text), Math.ceil(text.length / MAX_CHARACTERS_PER_TOKEN));
}

/** Keeps the start and the end, where a long paste has its question, and says what is missing between. */
export function clipToTokens(text: string, maxTokens: number): string {
  if (text.length <= maxTokens * MAX_CHARACTERS_PER_TOKEN && estimateTokens(text) <= maxTokens) return text;
  let keep = Math.min(text.length - 1, Math.floor(maxTokens * MAX_CHARACTERS_PER_TOKEN));
  while (keep > 0) {
    const tail = Math.floor(keep / 3);
    const clipped =
      `${sliceWhole(text, 0, keep - tail)}\n[… ${text.length - keep} characters left out …]\n` +
      sliceWhole(text, text.length - tail, text.length);
    const tokens = estimateTokens(clipped);
    if (tokens <= maxTokens) return clipped;
    keep = Math.floor(keep * Math.min(0.97, maxTokens / tokens));
  }
  return "[…]";
}

/** Like `slice`, but never keeps half of a surrogate pair. */
export function sliceWhole(text: string, start: number, end: number): string {
  return text.slice(start, end).replace(/^[\uDC00-\uDFFF]|[\uD800-\uDBFF]$/g, "");
}
