import { statSync } from "node:fs";
import { Layout, openReader } from "@clawgate/core/local-store";
import type { Conversation, Datasets, Turn } from "./datasets.ts";
import { askerOf, type Store, storeTurns, withStore } from "./product.ts";

const LONG_SESSION = 100_000;
const QUESTIONS = 500;
const SESSIONS = 10_000;
const MESSAGES_PER_SESSION = 100;
const RUNS = 7;

const MINUTE = 60_000;
const MESSAGES_PER_SITTING = 20;
const MINUTES_PER_SITTING = 120;
const START = Date.UTC(2025, 0, 1);

const NEEDLE = "The order number is ZX-48213, 请寄到蕲春。";
const SEARCHES = {
  "a word said once": "zx-48213",
  "a Chinese word said once": "蕲春",
  "a common word": "the",
  "a common Chinese character": "的",
  "a word never said": "xylophone",
  "common words never said together": "really 电影",
};

type Timing = Record<string, number>;

export async function measureRecallSpeed({ locomo, kdconv }: Datasets): Promise<void> {
  const rows = { English: await timeRecall(locomo), Chinese: await timeRecall(kdconv) };
  console.log(`\nRecall in a session of ${LONG_SESSION} messages, in ms`);
  console.table(rows);
}

async function timeRecall(conversations: readonly Conversation[]): Promise<Timing> {
  const source = conversations.flatMap(({ turns }) => turns);
  const questions = conversations.flatMap((conversation) => conversation.questions);
  return withStore(async (store) => {
    const ask = await askerOf(store, "long", repeated(source, 0, LONG_SESSION));
    return time(QUESTIONS, (run) => {
      return ask(questions[Math.floor((run * questions.length) / QUESTIONS)]?.text ?? "");
    });
  });
}

export async function measureIndexSpeed({ locomo, kdconv }: Datasets): Promise<void> {
  const source = [...locomo, ...kdconv].flatMap(({ turns }) => turns);
  await withStore(async (store, folder) => {
    await fill(store, source);
    const reader = await openReader(folder);
    const rows: Record<string, Timing> = {
      "list, with no index": await time(1, () => reader.index.list()),
      "search, with no index": await time(1, () => reader.index.search({ query: "zx-48213", limit: 20 })),
      "building the index": await time(1, () => store.index.update()),
      list: await time(RUNS, () => store.index.list()),
    };
    await reader.close();
    for (const [name, query] of Object.entries(SEARCHES)) {
      const hits = (await store.index.search({ query, limit: 20 })).length;
      rows[`search: ${name}`] = {
        ...(await time(RUNS, () => store.index.search({ query, limit: 20 }))),
        hits,
      };
    }
    console.log(`\n${SESSIONS} sessions of ${MESSAGES_PER_SESSION} messages, in ms`);
    console.table(rows);
    const transcripts = (await store.index.list()).reduce((sum, { bytes }) => sum + bytes, 0);
    const index = statSync(new Layout(folder).indexDatabase).size;
    console.log(`Transcripts: ${Math.round(transcripts / 1e6)} MB. index.db: ${Math.round(index / 1e6)} MB.`);
  });
}

/** The needle lies in the oldest session, which a search comes to last. */
async function fill(store: Store, source: readonly Turn[]): Promise<void> {
  for (let number = 0; number < SESSIONS; number++) {
    const turns = repeated(source, number * MESSAGES_PER_SESSION, MESSAGES_PER_SESSION);
    if (number === 0) turns[0] = { role: "user", text: NEEDLE, time: START };
    await storeTurns(store, { agent: "default", id: `bench:recall:${number}` }, turns);
  }
}

/** A stretch of an endless history that says the source's turns over and over. */
function repeated(source: readonly Turn[], from: number, count: number): Turn[] {
  return Array.from({ length: count }, (_, offset): Turn => {
    const at = from + offset;
    const minutes = Math.floor(at / MESSAGES_PER_SITTING) * MINUTES_PER_SITTING + (at % MESSAGES_PER_SITTING);
    return {
      role: at % 2 === 0 ? "user" : "assistant",
      text: source[at % source.length]?.text ?? "",
      time: START + minutes * MINUTE,
    };
  });
}

async function time(runs: number, work: (run: number) => Promise<unknown>): Promise<Timing> {
  const times: number[] = [];
  for (let run = 0; run < runs; run++) {
    const start = performance.now();
    await work(run);
    times.push(Math.round(10 * (performance.now() - start)) / 10);
  }
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share: number): number => sorted[Math.ceil(share * runs) - 1] ?? 0;
  return { first: times[0] ?? 0, median: at(0.5), p95: at(0.95), p99: at(0.99), most: at(1) };
}
