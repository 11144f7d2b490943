import { join } from "node:path";
import { channelContract, type FakePlatform, type PlatformContext } from "@clawgate/channel-kit/testing";
import { startWhatsAppServer } from "@openclaw/crabline";
import { describe, expect, test } from "vitest";
import { alice, bob, scratchFolder } from "../test/harness.ts";
import { MAX_PART_LENGTH } from "./format.ts";
import plugin from "./index.ts";
import { FakeWhatsApp, seedLogin } from "./testing/index.ts";

const users = { alice, bob };

async function ownFake({ state }: PlatformContext): Promise<FakePlatform> {
  const fake = await FakeWhatsApp.start();
  await fake.seedLogin(state);
  const latest = new Map<string, { id: string; text: string }>();
  return {
    plugin,
    config: { socketUrl: fake.socketUrl },
    maxLength: MAX_PART_LENGTH,
    secrets: [JSON.parse((await state.get("login")) ?? "").creds.noiseKey.private.data],
    async say(user, text) {
      latest.set(user, { text, id: await fake.deliver(text, { from: users[user] }) });
    },
    async redeliver(user) {
      const { id, text } = latest.get(user) ?? expect.unreachable();
      await fake.deliver(text, { from: users[user], id, by: "phone" });
    },
    received: (user) => fake.received(users[user]),
    dropConnection: () => fake.dropConnection(),
    async close() {
      await fake.close();
      expect(fake.faults).toEqual([]);
    },
  };
}

async function crabline({ state }: PlatformContext): Promise<FakePlatform> {
  const sent: { key?: { remoteJid: string }; message?: { conversation: string } }[] = [];
  const server = await startWhatsAppServer({
    recorderPath: join(await scratchFolder(), "events.jsonl"),
    onEvent: (event) => void sent.push(event.body ?? {}),
  });
  const { endpoints, adminToken, selfJid, accessToken } = server.manifest;
  await seedLogin(state, selfJid);
  const jidOf = (user: keyof typeof users) => `${users[user].phone}@s.whatsapp.net`;
  return {
    plugin,
    config: { socketUrl: endpoints.baileysWebSocketUrl },
    maxLength: MAX_PART_LENGTH,
    secrets: [accessToken],
    async say(user, text) {
      const response = await fetch(endpoints.adminInboundUrl, {
        method: "POST",
        headers: { "x-crabline-admin-token": adminToken, "content-type": "application/json" },
        body: JSON.stringify({ chatJid: jidOf(user), senderJid: jidOf(user), text }),
      });
      expect(response.status).toBe(200);
    },
    received: (user) =>
      sent
        .filter(({ key }) => key?.remoteJid === jidOf(user))
        .map(({ message }) => message?.conversation ?? ""),
    close: () => server.close(),
  };
}

describe.each([
  ["our fake", ownFake],
  ["crabline", crabline],
])("the channel contract, through Baileys against %s", (_, makePlatform) => {
  for (const { name, run } of channelContract(makePlatform)) test(name, run);
});
