import { z } from "zod";
import type { Contact } from "../books/contacts.ts";
import { namesHandle } from "../routing/directory.ts";
import { parseSessionId } from "../routing/session-id.ts";
import { eraseTraces } from "../sessions/erase.ts";
import { isSummary, type TranscriptRecord } from "../store/records.ts";
import type { SessionRef } from "../store/store.ts";
import { type Dossier, dossierOf, isSaidBy } from "./dossier.ts";
import { type WriteContext, writeOperation } from "./operation.ts";
import { removeSession } from "./sessions-change.ts";

export interface Erasure {
  person: string;
  contacts: number;
  sessions: number;
  groupMessages: number;
}

/** The contacts go last, so that after a crash the same command finds the person again. */
export const erasePerson = writeOperation({
  name: "people.erase",
  input: z.strictObject({ name: z.string() }),
  async run(context: WriteContext, { name }, call): Promise<Erasure> {
    const { engine } = context;
    const dossier = await dossierOf(context, name);
    const { person, contacts, sessions, groupSessions } = dossier;
    let groupMessages = 0;
    for (const [done, session] of groupSessions.entries()) {
      call.report({ type: "progress", label: "Erasing from groups", done, total: groupSessions.length });
      groupMessages += await engine.exclusively(chatOf(session), undefined, () =>
        eraseFromGroup(context, dossier, session),
      );
    }
    for (const session of sessions) {
      await engine.exclusively(chatOf(session), "switch", () => removeSession(context, session));
    }
    await eraseMemoryAndUsage(context, dossier);
    const erased = [...sessions];
    for (const contact of contacts) {
      erased.push(...(await engine.exclusively(contact.key, "switch", () => eraseContact(context, contact))));
    }
    await eraseTraces(context, erased, groupSessions);
    await context.store.database.scrub();
    return { person, contacts: contacts.length, sessions: sessions.length, groupMessages };
  },
});

function chatOf({ id }: SessionRef): string {
  return parseSessionId(id)?.contactKey ?? id;
}

/** Resolves to the sessions that a message began while the erasure was under way. */
async function eraseContact(context: WriteContext, contact: Contact): Promise<SessionRef[]> {
  const { store, books, engine } = context;
  const { key, channel, handles } = contact;
  const { settings } = engine.environment.config();
  const late = await store.transcripts.ofContact(key);
  for (const session of late) await removeSession(context, session);
  const statements = [
    ...books.ledger.eraseContact(key),
    ...books.contacts.remove(key),
    ...handles.map((handle) =>
      books.contacts.unpinHandle(channel, handle, namesHandle(settings, channel, handle)),
    ),
    books.values.removeAbout(key),
  ];
  await store.database.commit(statements, "durable");
  return late;
}

async function eraseMemoryAndUsage({ store, books }: WriteContext, { names }: Dossier): Promise<void> {
  for (const agent of await store.transcripts.agents()) {
    for (const person of names) await store.documents.update({ agent, kind: "memory", person }, () => "");
  }
  await store.database.commit(
    names.map((person) => books.usage.anonymise(person)),
    "durable",
  );
}

/** Resolves to how many of their messages there were. */
async function eraseFromGroup(context: WriteContext, dossier: Dossier, session: SessionRef): Promise<number> {
  const { store, books, engine } = context;
  const redaction = new Redaction((record) => isSaidBy(dossier, session, record));
  await engine.compactor.cancel(session);
  await store.transcripts.rewrite(session, (record) => redaction.apply(record));

  const { ledger } = books;
  const chat = chatOf(session);
  const ids = dossier.platformIds[parseSessionId(chat)?.channel ?? ""] ?? [];
  const replies = [...(await ledger.pendingOutbox(chat)), ...(await ledger.setAsideOutbox(chat))];
  const statements = [
    ...replies
      .filter(({ payload }) => redaction.ids.has(payload.id))
      .map((item) => ledger.done("outbox", item)),
    ...(await ledger.setAsideInbox(chat))
      .filter(({ payload }) => payload.message.sender.ids.some((id) => ids.includes(id)))
      .map((item) => ledger.done("inbox", item)),
  ];
  await store.database.commit(statements, "durable");
  return redaction.messages;
}

/** Takes out one person's messages, and what repeats them: answers, quotes, searches and later summaries. */
class Redaction {
  messages = 0;
  /** Of the records that have been taken out. */
  readonly ids = new Set<string | undefined>();
  private readonly texts = new Set<string>();
  private readonly names = new Set<string | undefined>();

  constructor(private readonly isTheirs: (record: TranscriptRecord) => boolean) {}

  apply(record: TranscriptRecord): TranscriptRecord | undefined {
    if (this.isTheirs(record)) {
      this.messages++;
      this.ids.add(record.id);
      this.texts.add(record.content);
      if (record.sender?.name !== undefined) this.names.add(record.sender.name);
      return undefined;
    }
    const { quote, answers = [], toolCalls } = record;
    if (answers.some((id) => this.ids.has(id))) {
      this.ids.add(record.id);
      this.texts.add(record.content);
      return undefined;
    }
    if (this.messages === 0) return record;
    if (isSummary(record)) return undefined;
    const quotesThem = quote && (this.texts.has(quote.text) || this.names.has(quote.author));
    return quotesThem || toolCalls
      ? { ...record, quote: quotesThem ? undefined : quote, toolCalls: undefined }
      : record;
  }
}
