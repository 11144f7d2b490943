import { openWriter } from "@clawgate/core/local-store";
import { type FakeRequest, startFakeModel } from "@clawgate/models/testing";
import { Installation } from "clawgate-e2e";
import type { Conversation, Datasets } from "./datasets.ts";
import { storeTurns } from "./product.ts";
import { askAll, type Outcome, summarize } from "./scoring.ts";

const SESSION = { agent: "default", id: "webchat:default:owner" };
const HEADING = "Earlier in this conversation";
const REPLY = "OK";
/** Room for all questions and replies, so that none of them leaves the context and is recalled in its turn. */
const CONTEXT_WINDOW = 400_000;

/** How much of the evidence reaches the model's request, when the questions are asked in the web chat. */
export async function measureGateway({ locomo, kdconv }: Datasets): Promise<void> {
  const rows: Record<string, object> = {};
  for (const [title, conversations] of Object.entries({ LoCoMo: locomo, KdConv: kdconv })) {
    const outcomes: Outcome[] = [];
    for (const conversation of conversations) outcomes.push(...(await askGateway(conversation)));
    rows[title] = summarize(outcomes);
  }
  console.log("\nThrough the gateway");
  console.table(rows);
}

async function askGateway(conversation: Conversation): Promise<Outcome[]> {
  const installation = new Installation();
  const model = await startFakeModel({ record: false });
  let lastRequest: FakeRequest | undefined;
  model.respond((request) => {
    lastRequest = request;
    return { text: REPLY, usage: null };
  });
  try {
    await storeCompacted(installation.stateDir, conversation);
    installation.configure({
      model: { provider: "openai", name: "fake", baseUrl: model.baseUrl, contextWindow: CONTEXT_WINDOW },
    });
    const gateway = await installation.start({
      env: { TZ: Intl.DateTimeFormat().resolvedOptions().timeZone },
    });
    const owner = await gateway.owner();
    return await askAll(conversation, async (question) => {
      const reply = await owner.ask(question);
      if (reply !== REPLY) throw new Error(`The model was not reached. The gateway said: ${reply}`);
      return lastRequest && recalledIn(lastRequest, question.trim());
    });
  } finally {
    await installation.dispose();
    await model.close();
  }
}

/** A summary that says nothing covers the whole history, so only recall can bring a turn back. */
async function storeCompacted(stateDir: string, { turns }: Conversation): Promise<void> {
  const store = await openWriter(stateDir);
  if (!store) throw new Error(`${stateDir} is in use.`);
  await storeTurns(store, SESSION, turns);
  const timestamp = new Date().toISOString();
  await store.transcripts.append(
    SESSION,
    [{ role: "system", kind: "summary", content: "-", timestamp }],
    false,
  );
  await store.index.update();
  await store.close();
}

/** The gateway's note and the question may arrive as one message, with the question last. */
function recalledIn({ messages }: FakeRequest, question: string): string | undefined {
  const texts = messages.flatMap(({ content }) => (typeof content === "string" ? content : []));
  const note = texts.findLast((text) => text.includes(HEADING));
  const end = note?.endsWith(`\n\n${question}`) ? -question.length - 2 : undefined;
  return note?.slice(note.indexOf(HEADING), end);
}
