import { errorMessage } from "../errors.ts";
import type { ChannelHost, Logger } from "../host.ts";
import type { InboundMessage } from "../message.ts";

/** How many recent messages a redelivery is checked against. */
const REMEMBERED = 10_000;

/**
 * A `receive` for a host with no inbox. It holds the receipt back until the handler is done, so the
 * platform keeps the message in the meantime. One chat's messages take turns, and chats run side by side.
 */
export function dispatchTo(
  handle: (message: InboundMessage) => unknown,
  log: Logger,
  stopping: AbortSignal,
): ChannelHost["receive"] {
  const recent = new Map<string, Promise<void>>();
  const lastInChat = new Map<string, Promise<void>>();
  const onStop = new Set<(reason: unknown) => void>();
  stopping.addEventListener("abort", () => {
    for (const reject of onStop) reject(stopping.reason);
  });

  async function handleAfter(previous: Promise<void> | undefined, message: InboundMessage): Promise<void> {
    await previous;
    try {
      if (!stopping.aborted) await handle(message);
    } catch (error) {
      // Asking for it again would let one bad message block all later ones.
      if (!stopping.aborted) log.error({ id: message.id, reason: errorMessage(error) }, "onMessage failed");
    }
  }

  function enqueue(key: string, message: InboundMessage): Promise<void> {
    const handled = handleAfter(lastInChat.get(message.address), message).then(() => {
      if (lastInChat.get(message.address) === handled) lastInChat.delete(message.address);
    });
    lastInChat.set(message.address, handled);
    recent.set(key, handled);
    const [oldest = ""] = recent.keys();
    if (recent.size > REMEMBERED) recent.delete(oldest);
    return handled;
  }

  return (message) =>
    new Promise((resolve, reject) => {
      stopping.throwIfAborted();
      const key = JSON.stringify([message.address, message.id]);
      const earlier = recent.get(key);
      onStop.add(reject);
      void (earlier ?? enqueue(key, message)).then(() => {
        onStop.delete(reject);
        resolve({ status: earlier ? "duplicate" : "stored" });
      });
    });
}
