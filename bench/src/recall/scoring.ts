import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { PlainBm25, type Tokenizer } from "./baseline.ts";
import type { Conversation, Turn } from "./datasets.ts";
import { type Ask, MAX_TOKENS } from "./product.ts";

const DAY_HEADING = /^(?=\[\d{4}-\d\d-\d\d\]$)/m;

/** What became of one question. */
export interface Outcome {
  evidence: number;
  found: number;
  /** What was recalled, counted with OpenAI's o200k tokenizer. */
  tokens: number;
}

export async function askAll({ turns, questions }: Conversation, ask: Ask): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  for (const { text, evidence } of questions) {
    const block = (await ask(text)) ?? "";
    const found = evidence.filter((index) => turns[index] && quotes(block, turns[index])).length;
    outcomes.push({ evidence: evidence.length, found, tokens: countTokens(block) });
  }
  return outcomes;
}

export function askBaseline({ turns, questions }: Conversation, tokenize: Tokenizer): Outcome[] {
  const index = new PlainBm25(turns, tokenize);
  return questions.map(({ text, evidence }) => {
    const taken = index.retrieve(text, MAX_TOKENS);
    return {
      evidence: evidence.length,
      found: evidence.filter((turn) => taken.has(turn)).length,
      tokens: countTokens([...taken].map((turn) => turns[turn]?.text).join("\n")),
    };
  });
}

/** A turn counts only whole and under its own date, since the same words may be said on another day. */
function quotes(block: string, { role, text, time }: Turn): boolean {
  const heading = `[${new Date(time).toLocaleDateString("sv")}]`;
  const line = `\n${role === "user" ? "User" : "Assistant"}: ${text}\n`;
  return `${block}\n`.split(DAY_HEADING).some((day) => day.startsWith(heading) && day.includes(line));
}

export function summarize(outcomes: readonly Outcome[]): Record<string, string | number> {
  const total = (value: (outcome: Outcome) => number): number =>
    outcomes.reduce((sum, outcome) => sum + value(outcome), 0);
  return {
    questions: outcomes.length,
    "mean share": percent(total(({ found, evidence }) => found / evidence) / outcomes.length),
    "of all evidence": percent(total(({ found }) => found) / total(({ evidence }) => evidence)),
    "left out": percent(total(({ tokens }) => Number(tokens === 0)) / outcomes.length),
    "mean tokens": Math.round(total(({ tokens }) => tokens) / outcomes.length),
    "most tokens": Math.max(...outcomes.map(({ tokens }) => tokens)),
  };
}

export function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}
