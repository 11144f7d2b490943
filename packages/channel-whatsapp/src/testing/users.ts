export interface FakeUser {
  phone: string;
  lid: string;
  name?: string;
}

export interface FakeGroup {
  /** Such as `120363000000000001@g.us`. */
  jid: string;
  subject: string;
  /** The linked number is a member only if it is listed. */
  members: FakeUser[];
  admins?: FakeUser[];
}

/** The device number that the account under test has. A phone is device 0. */
export const LINKED_DEVICE = 1;

export function phoneJid({ phone }: FakeUser, device = 0): string {
  return `${phone}${device ? `:${device}` : ""}@s.whatsapp.net`;
}

export function lidJid({ lid }: FakeUser, device = 0): string {
  return `${lid}${device ? `:${device}` : ""}@lid`;
}
