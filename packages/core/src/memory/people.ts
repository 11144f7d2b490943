import type { Books } from "../books/books.ts";
import type { Contact } from "../books/contacts.ts";
import { personOf } from "../routing/person.ts";
import type { Settings } from "../settings.ts";
import { OWNER, type Store } from "../store/store.ts";
import { Memory } from "./memory.ts";

/** The only way to a memory: it follows from the contact, and a group has none. */
export async function memoryOf(
  store: Store,
  settings: Settings,
  agent: string,
  party: Contact,
): Promise<Memory | undefined> {
  if (party.kind === "group") return undefined;
  const memory = new Memory(store.documents, agent, personOf(settings, party));
  // What they saved before they were linked, or before they became the owner, comes along.
  await memory.absorb(party.ownPerson);
  if (memory.person === OWNER && settings.owner !== undefined) await memory.absorb(settings.owner);
  return memory;
}

/** Makes the contacts one person, and pools what each of them had saved alone. */
export async function linkContacts(
  { store, books }: { store: Store; books: Books },
  contacts: readonly Contact[],
  person: string,
): Promise<void> {
  const statements = contacts.map((contact) => books.contacts.update(contact.key, { linkedPerson: person }));
  await store.database.commit(statements, "durable");
  await poolMemories(
    store,
    person,
    contacts.map((contact) => contact.ownPerson),
  );
}

export async function poolMemories(store: Store, person: string, from: readonly string[]): Promise<void> {
  for (const agent of await store.transcripts.agents()) {
    const memory = new Memory(store.documents, agent, person);
    for (const source of from) await memory.absorb(source);
  }
}

/** Pools the memories of the contacts that the config's `people` names, without waiting for each to write. */
export async function applyPeople(
  { store, books }: { store: Store; books: Books },
  settings: Settings,
): Promise<void> {
  for (const rule of settings.people) {
    const contacts =
      "contactKey" in rule
        ? [await books.contacts.byKey(rule.contactKey)]
        : await books.contacts.byPeer(rule.channel, rule.peer);
    for (const contact of contacts) {
      if (contact?.kind === "person")
        await poolMemories(store, personOf(settings, contact), [contact.ownPerson]);
    }
  }
}
