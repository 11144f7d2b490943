import { Analyzer, isUnspaced, runsOf } from "./analyzer.ts";
import {
  CHINESE_QUESTION_WORDS,
  CHINESE_SMALL_TALK,
  SMALL_TALK,
  STOP_CHARACTERS,
  STOP_WORDS,
} from "./word-lists.ts";

/** A long paste has its question at the start or at the end, so a query is read from both ends. */
const CHARACTERS_PER_END = 1000;
const TERMS_PER_END = 32;

export function queryText(text: string): string {
  if (text.length <= 2 * CHARACTERS_PER_END) return text;
  return `${text.slice(0, CHARACTERS_PER_END)}\n${text.slice(-CHARACTERS_PER_END)}`;
}

/** Distinct, and few enough to look up on every turn. */
export function queryTerms(text: string): number[] {
  const terms = new Analyzer().terms(queryText(text).replace(CHINESE_QUESTION_WORDS, " "));
  const first = [...new Set(terms)].slice(0, TERMS_PER_END);
  const last = [...new Set(terms.reverse())].filter((term) => !first.includes(term));
  return [...first, ...last.slice(0, TERMS_PER_END)];
}

/** Whether a message only greets, thanks or agrees. */
export function isSmallTalk(text: string): boolean {
  const runs = runsOf(queryText(text));
  if (runs.some((run) => /^(wh(at|en|ere|ich|o|y))$/.test(run))) return false;
  return runs.every((run) =>
    isUnspaced(run)
      ? Array.from(run.replace(CHINESE_SMALL_TALK, "")).every((character) =>
          STOP_CHARACTERS.includes(character),
        )
      : SMALL_TALK.has(run) || STOP_WORDS.has(run),
  );
}
