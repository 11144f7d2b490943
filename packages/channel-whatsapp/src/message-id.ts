import { createHash } from "node:crypto";

// Our IDs look like WhatsApp Web's: "3EB0" and 18 hex digits. The last six are a checksum of the rest, so an
// echo of our own message is known by its ID alone, with nothing to store and no race with the send.
const STEM_LENGTH = 16;
const CHECKSUM_LENGTH = 6;

/** The same for every attempt, which lets WhatsApp drop a resend. */
export function messageIdFor(outboundId: string, part: number): string {
  return withChecksum(`3EB0${digest(`${outboundId}:${part}`)}`.slice(0, STEM_LENGTH));
}

export function isOurMessageId(id: string): boolean {
  return id === withChecksum(id.slice(0, STEM_LENGTH));
}

function withChecksum(stem: string): string {
  return stem + digest(stem).slice(0, CHECKSUM_LENGTH);
}

function digest(text: string): string {
  return createHash("sha256").update(text).digest("hex").toUpperCase();
}
