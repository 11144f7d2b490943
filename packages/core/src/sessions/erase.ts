import type { Books } from "../books/books.ts";
import type { SessionRef, Store } from "../store/store.ts";

/** Removes what the queues and the index still hold of sessions whose transcripts have just been erased. */
export async function eraseTraces(
  { store, books }: { store: Store; books: Books },
  sessions: readonly SessionRef[],
): Promise<void> {
  await store.database.commit(
    sessions.flatMap((session) => books.ledger.eraseSession(session)),
    "durable",
  );
  await store.index.forget(sessions);
  await store.database.scrub();
}
