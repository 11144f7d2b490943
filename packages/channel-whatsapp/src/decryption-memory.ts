import { createHash } from "node:crypto";
import { aesDecryptCTR, aesEncryptCTR, type SignalKeyStore } from "@whiskeysockets/baileys";
import type { MakeRepository } from "./signal-steps.ts";

/** Only the message in hand can be cut off, and it has at most one part of each kind. */
type Part = "pairwise" | "group";

interface Remembered {
  name: string;
  sealed: Uint8Array;
}

/** Baileys' key store takes any type of value, though its own types name only Signal's. */
interface Memory {
  get(type: "decrypted", parts: Part[]): Promise<Partial<Record<Part, Remembered>>>;
  set(data: { decrypted: Partial<Record<Part, Remembered>> }): Promise<void>;
}

/** A key is used for one text only. */
const IV = Buffer.alloc(16);

/**
 * Signal decrypts a message only once, and we need it again: for Baileys' own pass, and when WhatsApp delivers it
 * again after a crash. So the last result is saved with the keys that it used up. It is sealed with a digest of the
 * ciphertext, which is never stored, so that the disk holds no words that an erasure would have to find.
 */
export function rememberingDecryptions(makeRepository: MakeRepository): MakeRepository {
  return (auth, ...rest) => {
    const repository = makeRepository(auth, ...rest);
    const memory = auth.keys as SignalKeyStore & Memory;

    async function once(
      part: Part,
      sender: string,
      ciphertext: Uint8Array,
      decrypt: () => Promise<Uint8Array>,
    ): Promise<Uint8Array> {
      const digest = createHash("sha512").update(sender).update(ciphertext).digest();
      const [key, name] = [digest.subarray(0, 32), digest.toString("base64", 32)];
      const { [part]: last } = await memory.get("decrypted", [part]);
      if (last?.name === name) return aesDecryptCTR(last.sealed, key, IV);
      const plaintext = await decrypt();
      await memory.set({ decrypted: { [part]: { name, sealed: aesEncryptCTR(plaintext, key, IV) } } });
      return plaintext;
    }

    return {
      ...repository,
      decryptMessage: (sealed) =>
        once("pairwise", sealed.jid, sealed.ciphertext, () => repository.decryptMessage(sealed)),
      decryptGroupMessage: (sealed) =>
        once("group", sealed.group + sealed.authorJid, sealed.msg, () =>
          repository.decryptGroupMessage(sealed),
        ),
    };
  };
}
