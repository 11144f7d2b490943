import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createTestHost } from "@clawgate/channel-kit/testing";
import { startTelegramServer } from "@openclaw/crabline";
import { expect, onTestFinished, test } from "vitest";
import { listen, runAccount } from "../test/harness.ts";

// crabline is a Bot API server by other authors, so it shares no misunderstanding with our own fake.
async function startCrabline() {
  const folder = await mkdtemp(join(tmpdir(), "crabline-"));
  const sent: { chat_id: number; text: string; message_thread_id?: number }[] = [];
  const server = await startTelegramServer({
    recorderPath: join(folder, "record.jsonl"),
    onEvent: ({ path, body }) => {
      if (path.endsWith("/sendMessage")) sent.push(body as (typeof sent)[number]);
    },
  });
  onTestFinished(async () => {
    await server.close();
    await rm(folder, { recursive: true });
  });
  const { botToken, adminToken, endpoints } = server.manifest;

  async function say(message: object) {
    const headers = { "content-type": "application/json", "x-crabline-admin-token": adminToken };
    const body = JSON.stringify({ fromId: 42, fromUsername: "alice", chatId: 42, ...message });
    const response = await fetch(endpoints.adminInboundUrl, { method: "POST", headers, body });
    expect(await response.json()).toMatchObject({ ok: true });
  }

  return { config: { botToken, apiRoot: endpoints.apiRoot }, say, sent };
}

test("holds a conversation with a long, formatted reply, and repeats nothing after a restart", async () => {
  const crabline = await startCrabline();
  const first = runAccount(crabline.config);
  await crabline.say({ text: "你好" });
  const [message] = await first.host.waitForMessages(1);
  expect(message).toMatchObject({ address: "42", text: "你好", sender: { ids: ["42"], handle: "alice" } });

  await first.send(42, "**注意：**这里😀 [link](https://a.example) ".repeat(400));
  await expect.poll(() => crabline.sent.flatMap(({ text }) => text.match(/😀/g) ?? []).length).toBe(400);
  expect(first.host.logs.filter(({ level }) => level === "warn")).toEqual([]);

  await first.stop();
  await crabline.say({ text: "While you were away" });
  const second = runAccount(crabline.config, createTestHost());
  await second.host.waitForMessages(1);
  expect(second.host.offered.map(({ text }) => text)).toEqual(["While you were away"]);
});

test("hears a mention in a group, and answers there", async () => {
  const crabline = await startCrabline();
  const account = runAccount(crabline.config);
  await crabline.say({ chatId: -1001234567890, text: "@crabline_bot hello" });
  const [message] = await account.host.waitForMessages(1);
  expect(message).toMatchObject({ text: "hello", group: { label: "group-1001234567890", addressed: true } });
  await account.send(message?.address ?? "", "Hi");
  await expect.poll(() => crabline.sent).toMatchObject([{ chat_id: -1001234567890, text: "Hi" }]);
});

test("reports the conflict when two programs poll for one bot", async () => {
  const crabline = await startCrabline();
  const accounts = [runAccount(crabline.config), runAccount(crabline.config)];
  await expect.poll(() => accounts.map(({ status }) => status().lastError?.message).join()).toMatch(/409/);
});

test("receives by webhook, and then by polling again", async () => {
  const crabline = await startCrabline();
  const url = await listen((request, response) => void byWebhook.channel.handleRequest?.(request, response));
  const byWebhook = runAccount({ ...crabline.config, webhook: { url: `${url}/hook` } });
  await byWebhook.connected();
  await crabline.say({ text: "Pushed" });
  expect(await byWebhook.host.waitForMessages(1)).toMatchObject([{ text: "Pushed" }]);
  await byWebhook.stop();

  const byPolling = runAccount(crabline.config, byWebhook.host);
  await crabline.say({ text: "Polled" });
  expect(await byPolling.host.waitForMessages(2)).toMatchObject([{ text: "Pushed" }, { text: "Polled" }]);
});
