import { characterPairs, type Tokenizer, words } from "./baseline.ts";
import type { Conversation, Datasets } from "./datasets.ts";
import { askerOf, withStore } from "./product.ts";
import { askAll, askBaseline, type Outcome, percent, summarize } from "./scoring.ts";

/** How much of the evidence `recall` finds in a real store, beside plain BM25. */
export async function measureQuality({ locomo, kdconv }: Datasets): Promise<void> {
  await compare("LoCoMo", locomo, { words });
  await compare("KdConv", kdconv, { words, "characters and pairs": characterPairs });
}

async function compare(
  title: string,
  conversations: readonly Conversation[],
  baselines: Record<string, Tokenizer>,
): Promise<void> {
  const rows: Record<string, object> = {};
  const all: Outcome[] = [];
  const strays: boolean[] = [];
  await withStore(async (store) => {
    for (const [at, conversation] of conversations.entries()) {
      const ask = await askerOf(store, conversation.name, conversation.turns);
      const outcomes = await askAll(conversation, ask);
      all.push(...outcomes);
      rows[`Clawgate, ${conversation.name}`] = summarize(outcomes);
      for (const { text } of conversations.at(at - 1)?.questions ?? []) {
        strays.push((await ask(text)) !== undefined);
      }
    }
  });
  rows.Clawgate = summarize(all);
  for (const [name, tokenize] of Object.entries(baselines)) {
    rows[`BM25 over ${name}`] = summarize(conversations.flatMap((one) => askBaseline(one, tokenize)));
  }
  console.log(`\n${title}`);
  console.table(rows);
  const share = percent(strays.filter(Boolean).length / strays.length);
  console.log(`Questions about another conversation that recall something: ${share}`);
}
