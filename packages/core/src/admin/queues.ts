import { randomUUID } from "node:crypto";
import { z } from "zod";
import type { InboxItem, LedgerLine, Queue } from "../books/ledger.ts";
import { currentSession } from "../sessions/current.ts";
import { OperatorError } from "../support/errors.ts";
import { isoTime } from "../support/time.ts";
import { type ReadContext, type WriteContext, writeOperation } from "./operation.ts";

export interface Undelivered {
  /** `in-7` is a message that got no answer, and `out-7` a reply that was not sent. */
  id: string;
  state: "expired" | "failed";
  session: string;
  at: string;
  problem: string;
}

export interface QueueReport {
  inbox: { waiting: number; oldest: string | null };
  outbox: { waiting: number; oldest: string | null };
  /** Oldest first. They are kept for 30 days. */
  undelivered: Undelivered[];
}

export async function reportQueues({ books }: ReadContext): Promise<QueueReport> {
  const lines = await books.ledger.lines();
  function waitingIn(queue: Queue): QueueReport[Queue] {
    const waiting = lines.filter((line) => line.queue === queue && line.state === "pending");
    return { waiting: waiting.length, oldest: waiting[0] ? isoTime(waiting[0].createdAt) : null };
  }
  return {
    inbox: waitingIn("inbox"),
    outbox: waitingIn("outbox"),
    undelivered: lines.flatMap(toUndelivered),
  };
}

/** With no `ids`, all of them. */
const choice = z.strictObject({ ids: z.array(z.string()).optional() });

export const retryDeliveries = writeOperation({
  name: "deliveries.retry",
  input: choice,
  async run(context: WriteContext, { ids }): Promise<{ retried: number; commands: string[] }> {
    const { books, engine } = context;
    const isChosen = await chooser(context, ids);
    const replies = (await books.ledger.setAsideOutbox()).filter(({ seq }) => isChosen("outbox", seq));
    const items = (await books.ledger.setAsideInbox()).filter(({ seq }) => isChosen("inbox", seq));
    // A day-old /reset would erase what has been said since.
    const messages = items.filter(({ payload }) => !payload.command);
    const now = Date.now();
    await engine.courier.post(
      replies.map((reply) => ({ ...reply, createdAt: now })),
      replies.map((reply) => books.ledger.done("outbox", reply)),
      "durable",
    );
    const requeued = await Promise.all(
      (await withUsableIds(context, messages)).map((item) => books.ledger.requeue(item, now)),
    );
    for (const item of requeued) if (item) engine.accept({ ...item, recovered: true });
    const commands = items.filter(({ payload }) => payload.command).map(({ seq }) => idOf("inbox", seq));
    return { retried: replies.length + messages.length, commands };
  },
});

export const dismissDeliveries = writeOperation({
  name: "deliveries.dismiss",
  input: choice,
  async run(context: WriteContext, { ids }): Promise<{ dismissed: number }> {
    const { store, books } = context;
    const isChosen = await chooser(context, ids);
    const lines = (await books.ledger.lines()).filter(({ queue, seq }) => isChosen(queue, seq));
    await store.database.commit(
      lines.map((line) => books.ledger.done(line.queue, line)),
      "durable",
    );
    return { dismissed: lines.length };
  },
});

async function chooser(
  context: ReadContext,
  ids?: string[],
): Promise<(queue: Queue, seq: number) => boolean> {
  const known = new Set((await reportQueues(context)).undelivered.map(({ id }) => id));
  const unknown = ids?.find((id) => !known.has(id));
  if (unknown !== undefined)
    throw new OperatorError(`Nothing is set aside as "${unknown}". See \`openclaw status\`.`);
  const chosen = ids ? new Set(ids) : known;
  return (queue, seq) => chosen.has(idOf(queue, seq));
}

/** A message that still ends its transcript is answered where it stands. Any other is asked anew, as a new record. */
async function withUsableIds(
  { store, books }: ReadContext,
  items: readonly InboxItem[],
): Promise<InboxItem[]> {
  const wanted = new Set(items.map(({ payload }) => payload.id));
  const atEnd = new Set<string>();
  for (const { contact: key, agent } of new Map(
    items.map((item) => [`${item.agent}/${item.contact}`, item]),
  ).values()) {
    const contact = await books.contacts.byKey(key);
    if (!contact) continue;
    for await (const { record } of store.transcripts.backwards(currentSession({ contact }, agent))) {
      if (record.id === undefined || !wanted.has(record.id)) break;
      atEnd.add(record.id);
    }
  }
  return items.map((item) =>
    atEnd.has(item.payload.id) ? item : { ...item, payload: { ...item.payload, id: randomUUID() } },
  );
}

function idOf(queue: Queue, seq: number): string {
  return `${queue === "inbox" ? "in" : "out"}-${seq}`;
}

function toUndelivered({
  queue,
  seq,
  state,
  session,
  contact,
  createdAt,
  problem,
}: LedgerLine): Undelivered[] {
  if (state === "pending") return [];
  return [
    {
      id: idOf(queue, seq),
      state,
      session: session ?? contact,
      at: isoTime(createdAt),
      problem: problem ?? "",
    },
  ];
}
