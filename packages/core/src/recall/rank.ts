import { MINUTE } from "../support/time.ts";
import { frequency, rarity, saturate } from "./bm25.ts";
import { isWithin, type Period } from "./dates.ts";
import type { History } from "./history.ts";
import { countOf, messageOf } from "./segment.ts";

/** What an occurrence is worth to the messages around it, from `REACH_BACK` before it onwards. */
const SPREAD = [0.125, 0.25, 1, 0.5, 0.25];
const REACH_BACK = 2;
const SITTING_WEIGHT = 0.5;
const SITTING_GAP_MINUTES = 60;
const MAX_SITTING_MESSAGES = 64;

export interface Question {
  /** Each term with its weight. */
  terms: ReadonlyMap<number, number>;
  period?: Period;
}

export function rank(history: History, question: Question, limit: number): number[] {
  const { count } = history;
  const { lengths, minutes } = history.columns();
  const meanLength = lengths.reduce((a, b) => a + b, 0) / count;
  const scores = new Float32Array(count);
  for (const [term, weight] of question.terms) {
    const lists = history.postings(term);
    const idf =
      weight *
      rarity(
        lists.reduce((sum, list) => sum + list.postings.length, 0),
        count,
      );
    const near = new Map<number, number>();
    for (const { first, postings } of lists) {
      for (const posting of postings) {
        const message = first + messageOf(posting);
        const own = frequency(countOf(posting), lengths[message] ?? 0, meanLength);
        SPREAD.forEach((share, at) =>
          near.set(message + at - REACH_BACK, (near.get(message + at - REACH_BACK) ?? 0) + share * own),
        );
      }
    }
    for (const [message, value] of near) scores[message] = (scores[message] ?? 0) + idf * saturate(value);
  }
  return [...scores.keys()]
    .filter((m) => (scores[m] ?? 0) > 0)
    .sort((a, b) => (scores[b] ?? 0) - (scores[a] ?? 0))
    .slice(0, limit);
}
