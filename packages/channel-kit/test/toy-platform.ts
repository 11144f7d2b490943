import { z } from "zod";
import { type Channel, type ChannelHost, type InboundMessage, pause, sendInParts } from "../src/index.ts";
import { parseMarkdown, splitRichText } from "../src/markdown/index.ts";
import type { FakePlatform, User } from "../src/testing/index.ts";

const MAX_LENGTH = 200;

/** What a test changes to break the channel. */
export interface Fault {
  host?(host: ChannelHost): Partial<ChannelHost>;
  message?(message: InboundMessage): object;
  channel?(channel: Channel, host: ChannelHost): Partial<Channel>;
  split?(text: string): string[];
}

/** An in-memory platform with a polling channel that is correct, apart from the given fault. */
export function toyPlatform(fault: Fault = {}): FakePlatform {
  const said: { id: string; user: User; text: string }[] = [];
  const unacknowledged: typeof said = [];
  const screens: Record<string, string[]> = { alice: [], bob: [] };
  let isDropped = false;

  function createChannel(host: ChannelHost): Channel {
    return {
      async run(signal) {
        while (!signal.aborted) {
          await pause(1);
          if (isDropped) {
            isDropped = false;
            throw new Error("Dropped");
          }
          host.markHealthy();
          const [next] = unacknowledged;
          if (!next) continue;
          const { id, user, text } = next;
          const message = { id, address: user, text, sender: { ids: [user], label: user } };
          await host.receive({ ...message, ...fault.message?.(message) });
          unacknowledged.shift();
        }
      },
      send({ address, text }, options) {
        const parts = splitRichText(parseMarkdown(text), { limit: MAX_LENGTH }).map((part) => part.text);
        return sendInParts(fault.split?.(text) ?? parts, options, async (part) => {
          screens[address]?.push(part);
        });
      },
    };
  }

  return {
    plugin: {
      configSchema: z.unknown(),
      create(_, host) {
        const channel = createChannel({ ...host, ...fault.host?.(host) });
        return { ...channel, ...fault.channel?.(channel, host) };
      },
    },
    config: {},
    maxLength: MAX_LENGTH,
    secrets: ["the-token"],
    say(user, text) {
      const message = { id: String(said.length), user, text };
      said.push(message);
      unacknowledged.push(message);
    },
    received: (user) => screens[user] ?? [],
    redeliver: (user) =>
      void unacknowledged.push(...said.filter((message) => message.user === user).slice(-1)),
    dropConnection() {
      isDropped = true;
    },
    isAcknowledged: (text) => !unacknowledged.some((message) => message.text === text),
    close() {},
  };
}
