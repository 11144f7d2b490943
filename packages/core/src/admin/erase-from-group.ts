import type { OutboxItem } from "../books/ledger.ts";
import { eraseTraces } from "../sessions/erase.ts";
import { isSummary, type TranscriptRecord } from "../store/records.ts";
import type { SessionRef } from "../store/store.ts";
import { type Dossier, isSaidBy, isSentBy } from "./dossier.ts";
import type { WriteContext } from "./operation.ts";

/** What one person said in a group, and what repeats it: the answers to them, and quotes of either. */
class Traces {
  messages = 0;
  readonly ids = new Set<string | undefined>();
  private readonly texts = new Set<string>();
  private readonly authors: Set<string | undefined>;

  constructor(private readonly dossier: Dossier) {
    this.authors = new Set(Object.values(dossier.platformIds).flat());
  }

  learn(session: SessionRef, record: TranscriptRecord): void {
    if (!this.includes(session, record)) return;
    if (record.id !== undefined) this.ids.add(record.id);
    this.texts.add(record.content);
    if (record.role !== "user") return;
    this.messages++;
    if (record.sender?.name !== undefined) this.authors.add(record.sender.name);
  }

  includes(session: SessionRef, record: TranscriptRecord): boolean {
    return (
      isSaidBy(this.dossier, session, record) || (record.answers?.some((id) => this.ids.has(id)) ?? false)
    );
  }

  isQuotedBy({ quote }: Pick<TranscriptRecord, "quote">): boolean {
    return quote !== undefined && (this.texts.has(quote.text) || this.authors.has(quote.author));
  }
}

/** The caller has the group's chat to itself. Resolves to how many messages of theirs its transcripts held. */
export async function eraseFromGroup(
  context: WriteContext,
  dossier: Dossier,
  group: string,
): Promise<number> {
  const { store, engine } = context;
  const sessions = await store.transcripts.ofContact(group);
  const traces = new Traces(dossier);
  for (const session of sessions) {
    await engine.compactor.cancel(session);
    for await (const { record } of store.transcripts.forwards(session)) traces.learn(session, record);
  }
  await eraseFromQueues(context, dossier, group, traces);
  for (const session of sessions) await store.transcripts.rewrite(session, redactor(session, traces));
  await eraseTraces(context, [], sessions);
  return traces.messages;
}

/** From the first trace on, a summary or a search's result may repeat them too. */
function redactor(
  session: SessionRef,
  traces: Traces,
): (record: TranscriptRecord) => TranscriptRecord | undefined {
  let isTainted = false;
  return (record) => {
    const [isTheirs, quotesThem] = [traces.includes(session, record), traces.isQuotedBy(record)];
    isTainted ||= isTheirs || quotesThem;
    if (!isTainted) return record;
    if (isTheirs || isSummary(record)) return undefined;
    return { ...record, quote: quotesThem ? undefined : record.quote, toolCalls: undefined };
  };
}

async function eraseFromQueues(
  { store, books, engine }: WriteContext,
  dossier: Dossier,
  group: string,
  traces: Traces,
): Promise<void> {
  const { ledger } = books;
  const isErased = ({ payload }: OutboxItem): boolean => traces.ids.has(payload.id);
  engine.courier.drop(group, isErased);
  const statements = (await ledger.wholeOutbox(group))
    .filter(isErased)
    .map((item) => ledger.done("outbox", item));
  for (const item of await ledger.wholeInbox(group)) {
    const { message } = item.payload;
    if (isSentBy(dossier, item)) statements.push(ledger.done("inbox", item));
    else if (traces.isQuotedBy(message)) {
      statements.push(
        ledger.replacePayload({
          ...item,
          payload: { ...item.payload, message: { ...message, quote: undefined } },
        }),
      );
    }
  }
  await store.database.commit(statements, "durable");
}
