import { randomUUID } from "node:crypto";
import { setTimeout } from "node:timers/promises";
import { OperatorError, type Update, writeOperation } from "@clawgate/core/admin";
import { z } from "zod";
import type { AdminContext } from "./context.ts";

const POLL_MS = 10;
const STOP_MS = 5000;
const OWNER = { ids: ["owner"], label: "owner", isOwner: true };

/**
 * Says one thing in the terminal's chat. The answer comes as updates, and it resolves once the chat is quiet.
 * A caller that goes away stops the reply.
 */
export const sayInTerminal = writeOperation({
  name: "terminal.say",
  input: z.strictObject({ text: z.string().trim().min(1) }),
  async run(
    { engine, books, terminal }: AdminContext,
    { text },
    { report, signal },
  ): Promise<{ contact: string; answered: boolean }> {
    const { commandOf } = await import("@clawgate/core");
    const contact = `${terminal.account.channel}:${terminal.account.account}:${OWNER.label}`;
    const command = commandOf(text);
    let hasSpoken = false;
    let answered = false;

    async function untilQuiet(patience: AbortSignal): Promise<void> {
      while (!patience.aborted && (await books.ledger.hasPending(contact))) await setTimeout(POLL_MS);
    }

    async function say(words: string, patience: AbortSignal): Promise<void> {
      const message = { id: randomUUID(), address: "owner", sender: OWNER, text: words };
      const receipt = await engine.hostFor(terminal.account).receive(message);
      if (receipt.status === "refused") throw new OperatorError(receipt.notice ?? "The message was refused.");
      await untilQuiet(patience);
    }

    function listener(update: Update): void {
      if (!hasSpoken || signal.aborted) return;
      // To a command, the notice is the answer.
      const told: Update = update.type === "notice" && command ? { ...update, type: "reply" } : update;
      answered ||= told.type === "reply";
      report(told);
    }

    await terminal.attend(listener, async () => {
      signal.throwIfAborted();
      await engine.takeUp(contact);
      // The answer to a caller that was killed goes to the transcript, and not to this one.
      if (!command?.interrupts) await untilQuiet(signal);
      hasSpoken = true;
      if (!signal.aborted) await say(text, signal);
      if (signal.aborted) await say("/stop", AbortSignal.timeout(STOP_MS));
    });
    // With no gateway, nothing else would ever compact this chat.
    if (!engine.isStarted && !signal.aborted) await engine.compactor.idle();
    return { contact, answered };
  },
});
