import { startFakeModel } from "@clawgate/models/testing";
import { Installation, Prose } from "clawgate-e2e";
import { isSummaryRequest, type LongChat, runLongChat } from "clawgate-e2e/long-chat";

const TURNS = 2000;
const TIMED_TURNS = 500;
/** Enough to fill the window, and so to start a compaction. */
const WARM_UP_TURNS = 200;

function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;
}

function figures({ compactedAt, repeated, firstRequestBytes, refusals }: LongChat): object {
  return {
    "first request, bytes": firstRequestBytes,
    "prefix before recall": percent(repeated.beforeRecall),
    "prefix with recall": percent(repeated.withRecall),
    compactions: compactedAt.length,
    "start at": `${percent(Math.min(...compactedAt))} to ${percent(Math.max(...compactedAt))}`,
    overflows: refusals.length,
  };
}

/** Two gateways hold the same chat and take turns, so that the machine's load falls on both alike. */
async function measureTurns(): Promise<Record<string, object>> {
  const model = await startFakeModel({ record: false });
  let hanging = 0;
  model.respond((request) => {
    if (!isSummaryRequest(request)) return "That sounds like a good plan.";
    hanging++;
    return new Promise(() => {});
  });
  const cases = [
    { title: "no summariser", enabled: false },
    { title: "a hanging summariser", enabled: true },
  ].map((settings) => ({ ...settings, home: new Installation(), times: [] as number[] }));

  try {
    const chats = await Promise.all(
      cases.map(async ({ home, enabled, times }) => {
        home.configure({
          model: { name: "fake", baseUrl: model.baseUrl, contextWindow: 8000 },
          compaction: { enabled },
        });
        return { owner: await (await home.start()).owner(), times };
      }),
    );
    const prose = new Prose(1);
    for (let turn = -WARM_UP_TURNS; turn < TIMED_TURNS; turn++) {
      if (turn >= 0 && hanging !== 1) throw new Error(`Expected one hanging summary, and saw ${hanging}.`);
      const text = prose.sentence("english");
      for (const { owner, times } of turn % 2 === 0 ? chats : chats.toReversed()) {
        const started = performance.now();
        await owner.ask(text);
        if (turn >= 0) times.push(performance.now() - started);
      }
    }
    return Object.fromEntries(
      cases.map(({ title, times }) => [title, { "median turn, ms": Number(median(times).toFixed(1)) }]),
    );
  } finally {
    await Promise.all(cases.map(({ home }) => home.dispose()));
    await model.close();
  }
}

const rows: Record<string, object> = {};
for (const script of ["english", "chinese", "emoji"] as const)
  rows[script] = figures(await runLongChat(script, TURNS));
console.log(`${TURNS} turns in a window of 8,000 tokens, with the threshold at 75%`);
console.table(rows);
console.log(`\n${TIMED_TURNS} turns with a full window and a model that answers at once`);
console.table(await measureTurns());
