import { AsyncResource } from "node:async_hooks";
import type { SignalKeyStoreWithTransaction, SocketConfig } from "@whiskeysockets/baileys";

export type MakeRepository = SocketConfig["makeSignalRepository"];

/**
 * Baileys saves a send's sessions only after the message has left, and under another lock than a decryption's.
 * A crash, or a message that crosses the reply, then sets the session back, and the next reply reuses a key
 * and cannot be read. Here each step that changes a session takes its turn, and is saved before it returns.
 */
export function savingEachStep(makeRepository: MakeRepository): MakeRepository {
  return (auth, ...rest) => {
    const repository = makeRepository(auth, ...rest);
    const keys = auth.keys as SignalKeyStoreWithTransaction;
    // Bound to this async context, since a transaction that starts inside the send's would only join it.
    const inTurn = AsyncResource.bind(<Result>(step: () => Promise<Result>) =>
      keys.transaction(step, "signal-step"),
    );
    return {
      ...repository,
      encryptMessage: (plain) => inTurn(() => repository.encryptMessage(plain)),
      decryptMessage: (sealed) => inTurn(() => repository.decryptMessage(sealed)),
      decryptGroupMessage: (sealed) => inTurn(() => repository.decryptGroupMessage(sealed)),
      encryptGroupMessage: (plain) => inTurn(() => repository.encryptGroupMessage(plain)),
      getSenderKeyDistributionMessage: (group) =>
        inTurn(() => repository.getSenderKeyDistributionMessage(group)),
      injectE2ESession: (session) => inTurn(() => repository.injectE2ESession(session)),
      migrateSession: (from, to) => inTurn(() => repository.migrateSession(from, to)),
      deleteSession: (jids) => inTurn(() => repository.deleteSession(jids)),
    };
  };
}
