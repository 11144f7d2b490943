import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { type InboundMessage, type SendOptions, supervise } from "@clawgate/channel-kit";
import { createTestHost, type TestHost } from "@clawgate/channel-kit/testing";
import { expect, onTestFinished } from "vitest";
import telegram, { configSchema, type TelegramConfigInput } from "../src/index.ts";
import { type FakeTelegramOptions, startFakeTelegram } from "../src/testing/index.ts";

export async function startFake(options?: FakeTelegramOptions) {
  const fake = await startFakeTelegram(options);
  onTestFinished(() => fake.close());
  return fake;
}

/** Runs an account as the gateway does, with quicker reconnects. */
export function runAccount(config: TelegramConfigInput, host: TestHost = createTestHost()) {
  const running = supervise(telegram, configSchema.parse(config), host, { firstMs: 20, maxMs: 100 });
  onTestFinished(() => running.stop());
  const { channel } = running;
  return {
    ...running,
    host,
    connected: () => expect.poll(() => running.status().state).toBe("connected"),
    send: (address: string | number, text: string, options?: SendOptions) =>
      channel.send({ id: crypto.randomUUID(), address: String(address), text }, options),
  };
}

/** A connected account on a fake of its own, with one user. */
export async function connect(config: Partial<TelegramConfigInput> = {}, host?: TestHost) {
  const fake = await startFake();
  const alice = fake.user({ id: 42, username: "Alice", first_name: "Alice", last_name: "Li" });
  const account = runAccount({ ...fake.config, ...config }, host);
  await account.connected();
  let taken = 0;

  /** The messages that are new since the last call, once every update has been confirmed. */
  async function heard(): Promise<InboundMessage[]> {
    await expect.poll(() => fake.updates.pending).toEqual([]);
    const fresh = account.host.messages.slice(taken);
    taken += fresh.length;
    return fresh;
  }

  return { ...account, fake, alice, heard };
}

export async function listen(handle: RequestListener) {
  const server = createServer(handle).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => {
    server.close().closeAllConnections();
  });
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

/** A promise that the test settles when it chooses. */
export function gate() {
  let open = () => {};
  const opened = new Promise<undefined>((resolve) => {
    open = () => resolve(undefined);
  });
  return { open, opened };
}
