import { createHash } from "node:crypto";
import { LRUCache } from "lru-cache";
import type { MakeRepository } from "./signal-steps.ts";

/** Only the message in hand can be cut off, and it has at most two encrypted parts. */
const REMEMBERED = 8;

/**
 * Signal decrypts a message only once. When the connection drops between the decryption and the receipt,
 * Baileys discards the result, and then cannot decrypt WhatsApp's redelivery. The repositories that this
 * makes share their latest results, so the next connection can.
 */
export function rememberingDecryptions(makeRepository: MakeRepository): MakeRepository {
  const plaintexts = new LRUCache<string, Uint8Array>({ max: REMEMBERED });

  async function once(
    sender: string,
    ciphertext: Uint8Array,
    decrypt: () => Promise<Uint8Array>,
  ): Promise<Uint8Array> {
    const key = createHash("sha256").update(sender).update(ciphertext).digest("base64");
    const plaintext = plaintexts.get(key) ?? (await decrypt());
    plaintexts.set(key, plaintext);
    return plaintext;
  }

  return (...parameters) => {
    const repository = makeRepository(...parameters);
    return {
      ...repository,
      decryptMessage: (sealed) =>
        once(sealed.jid, sealed.ciphertext, () => repository.decryptMessage(sealed)),
      decryptGroupMessage: (sealed) =>
        once(sealed.group + sealed.authorJid, sealed.msg, () => repository.decryptGroupMessage(sealed)),
    };
  };
}
