import { estimateTokenCount } from "tokenx";
import type { Turn } from "./datasets.ts";

const K1 = 1.2;
const B = 0.75;

export type Tokenizer = (text: string) => string[];

const segmenter = new Intl.Segmenter("zh", { granularity: "word" });

export const words: Tokenizer = (text) =>
  [...segmenter.segment(text.toLowerCase())].filter((part) => part.isWordLike).map((part) => part.segment);

/** Each Chinese character and each pair of them, and the other words whole. */
export const characterPairs: Tokenizer = (text) =>
  (text.toLowerCase().match(/\p{Script=Han}+|[a-z\d]+/gu) ?? []).flatMap((run) => {
    if (/^[a-z\d]/.test(run)) return [run];
    const characters = [...run];
    return [...characters, ...characters.slice(1).map((second, at) => characters[at] + second)];
  });

/** Textbook BM25 over single turns. It shares no code with the product. */
export class PlainBm25 {
  /** For each term, how often each turn has it. */
  private readonly counts = new Map<string, Map<number, number>>();
  private readonly lengths: number[] = [];
  private readonly meanLength: number;
  private readonly costs: number[];

  constructor(
    turns: readonly Turn[],
    private readonly tokenize: Tokenizer,
  ) {
    for (const [turn, { text }] of turns.entries()) {
      const terms = tokenize(text);
      this.lengths.push(terms.length);
      for (const term of terms) {
        const counts = this.counts.get(term) ?? new Map<number, number>();
        this.counts.set(term, counts.set(turn, (counts.get(turn) ?? 0) + 1));
      }
    }
    this.meanLength = this.lengths.reduce((sum, length) => sum + length, 0) / turns.length;
    this.costs = turns.map(({ text }) => estimateTokenCount(text));
  }

  /** The best turns whose text fits. Unlike the product, it pays nothing for dates and labels. */
  retrieve(question: string, maxTokens: number): Set<number> {
    const taken = new Set<number>();
    let room = maxTokens;
    for (const turn of this.rank(question)) {
      const cost = this.costs[turn] ?? 0;
      if (cost > room) continue;
      room -= cost;
      taken.add(turn);
    }
    return taken;
  }

  private rank(question: string): number[] {
    const scores = new Map<number, number>();
    for (const term of new Set(this.tokenize(question))) {
      const counts = this.counts.get(term) ?? new Map<number, number>();
      const idf = Math.log(1 + (this.lengths.length - counts.size + 0.5) / (counts.size + 0.5));
      for (const [turn, count] of counts) {
        const norm = K1 * (1 - B + (B * (this.lengths[turn] ?? 0)) / this.meanLength);
        scores.set(turn, (scores.get(turn) ?? 0) + (idf * count * (K1 + 1)) / (count + norm));
      }
    }
    return [...scores].sort(([, a], [, b]) => b - a).map(([turn]) => turn);
  }
}
