import type { Channel } from "../channel.ts";
import { SendLater, SendRefused } from "../errors.ts";
import type { OutboundMessage } from "../message.ts";
import { backoffDelay, pause } from "../waiting.ts";

const MAX_ATTEMPTS = 6;
const RETRY = { firstMs: 500, maxMs: 10_000 };

/** Sends with a few retries, each of which goes on from the last part that was sent. */
export async function deliver(
  channel: Channel,
  message: OutboundMessage,
  signal: AbortSignal,
): Promise<void> {
  let partsSent = 0;
  let failures = 0;

  async function onProgress(count: number): Promise<void> {
    partsSent = count;
    failures = 0;
  }

  for (;;) {
    signal.throwIfAborted();
    try {
      return await channel.send(message, { signal, partsSent, onProgress });
    } catch (error) {
      if (error instanceof SendRefused || ++failures >= MAX_ATTEMPTS) throw error;
      await pause(error instanceof SendLater ? error.waitMs : backoffDelay(failures, RETRY), signal);
    }
  }
}
