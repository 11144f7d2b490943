import type { Party } from "@clawgate/channel-kit";

/** WhatsApp knows a person by phone number, by an anonymous LID, or by both. Each is bare digits here. */
export interface Person {
  phone?: string | undefined;
  lid?: string | undefined;
}

/** The digits, then an optional agent and device, then the server that says what the digits are. */
const PERSON_JID = /^(\d+)(?:_\d+)?(?::\d+)?@(s\.whatsapp\.net|c\.us|hosted|lid|hosted\.lid)$/;

/** What these JIDs say about one person. An earlier one wins, and any other kind of JID says nothing. */
export function personOf(...jids: (string | null | undefined)[]): Person {
  const person: Person = {};
  for (const jid of jids) {
    const [, digits, server] = PERSON_JID.exec(jid ?? "") ?? [];
    if (server?.endsWith("lid")) person.lid ??= digits;
    else if (server) person.phone ??= digits;
  }
  return person;
}

export function isSamePerson(a: Person, b: Person): boolean {
  return (a.lid !== undefined && a.lid === b.lid) || (a.phone !== undefined && a.phone === b.phone);
}

export function idsOf({ phone, lid }: Person): string[] {
  return [phone, lid && `${lid}@lid`].filter((id) => id !== undefined);
}

export function partyOf(person: Person): Party {
  return { ids: idsOf(person), label: person.phone ?? `lid-${person.lid}` };
}

/** The LID comes first: a phone number can be looked up to its LID, and never the other way. */
export function addressOf({ phone, lid }: Person): string {
  return lid ? `${lid}@lid` : `${phone}@s.whatsapp.net`;
}

export function isPersonJid(jid: string): boolean {
  return PERSON_JID.test(jid);
}

export function isGroupJid(jid: string): boolean {
  return /^[\d-]+@g\.us$/.test(jid);
}
