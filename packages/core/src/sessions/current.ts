import type { Contact } from "../books/contacts.ts";
import { formatSessionId, parseSessionId } from "../routing/session-id.ts";
import type { SessionRef } from "../store/store.ts";

export function currentSession({ contact }: { contact: Contact }, agent: string): SessionRef {
  return { agent, id: formatSessionId(contact.key, contact.generation) };
}

export function generationOf({ id }: SessionRef): number {
  return parseSessionId(id)?.generation ?? 1;
}
