import { once } from "node:events";
import { request } from "node:http";
import { expect, test } from "vitest";
import { gate, listen, runAccount, startFake } from "../test/harness.ts";

const SECRET = "a-secret-of-some-length";

async function connectWebhook({ path = undefined as string | undefined } = {}) {
  const fake = await startFake();
  const origin = await listen((request, response) => {
    if (!account.channel.handleRequest?.(request, response)) response.writeHead(404).end();
  });
  const webhook = { url: `${origin}/hook`, secret: SECRET, path };
  const account = runAccount({ ...fake.config, webhook });
  await account.connected();

  async function post(body: string, secret: string | null = SECRET, to = "/hook") {
    const headers = secret === null ? undefined : { "x-telegram-bot-api-secret-token": secret };
    return (await fetch(origin + to, { method: "POST", headers, body })).status;
  }

  return { ...account, fake, webhook, post };
}

const user = { id: 42, first_name: "Alice" };
const message = { message_id: 1, date: 1, chat: { ...user, type: "private" }, from: user, text: "Hello" };
const update = JSON.stringify({ update_id: 1, message });

test("only the right secret is let in", async () => {
  const { post, host } = await connectWebhook();
  for (const secret of [null, "", "wrong", SECRET.slice(0, -1), `${SECRET}x`]) {
    expect(await post(update, secret)).toBe(401);
  }
  expect(host.offered).toEqual([]);
  expect(await post(update)).toBe(200);
  expect(host.messages).toMatchObject([{ text: "Hello" }]);
});

test("with no secret in the config there still is one, which does not give the token away", async () => {
  const fake = await startFake();
  await runAccount({ ...fake.config, webhook: { url: "https://bot.example/hook" } }).connected();
  expect(fake.updates.webhook?.secret_token).toMatch(/^[\da-f]{64}$/);
});

test("other paths and methods are left to others, and a reverse proxy may change the path", async () => {
  const { post, webhook } = await connectWebhook({ path: "/inner" });
  expect(await post(update)).toBe(404);
  expect((await fetch(new URL("/inner", webhook.url))).status).toBe(404);
  expect(await post(update, SECRET, "/inner?from=proxy")).toBe(200);
});

test("a body that is no update gets 400, and an update of another kind gets 200", async () => {
  const { post, host } = await connectWebhook();
  for (const body of ["", "{", "null", "[]", '{"update_id":"1"}']) expect(await post(body)).toBe(400);
  expect(await post('{"update_id":1,"poll":{}}')).toBe(200);
  expect(host.offered).toEqual([]);
});

test.each([
  ["declared", { "content-length": 2_000_000 }, 1],
  ["streamed", {}, 1024 * 1024 + 1],
])("a %s body over the limit is refused before it ends", async (_name, length, bytes) => {
  const { webhook } = await connectWebhook();
  const headers = { "x-telegram-bot-api-secret-token": SECRET, ...length };
  const outgoing = request(webhook.url, { method: "POST", headers }).on("error", () => {});
  outgoing.write(Buffer.alloc(bytes));
  const [response] = await once(outgoing, "response");
  expect(response.statusCode).toBe(413);
  outgoing.destroy();
});

test("200 comes only after storing, 500 when that fails, and 503 once stopped", async () => {
  const { post, host, stop } = await connectWebhook();
  const disk = gate();
  host.beforeStore = async () => {
    await disk.opened;
    throw new Error("The disk is full");
  };
  const answer = post(update);
  await expect.poll(() => host.offered).toHaveLength(1);
  disk.open();
  expect(await answer).toBe(500);
  await stop();
  expect(await post(update)).toBe(503);
});

test("no message is lost when the mode changes either way", async () => {
  const { fake, host, stop, webhook } = await connectWebhook();
  const alice = fake.user();
  await stop();
  alice.say("Waiting for a webhook");
  const polling = runAccount(fake.config, host);
  await expect.poll(() => fake.updates.pending).toEqual([]);
  expect(fake.updates.webhook).toBeUndefined();
  await polling.stop();

  alice.say("Waiting for a poll");
  const origin = await listen((request, response) => void again.channel.handleRequest?.(request, response));
  const again = runAccount({ ...fake.config, webhook: { ...webhook, url: `${origin}/hook` } }, host);
  const texts = (await host.waitForMessages(2)).map(({ text }) => text);
  expect(texts).toEqual(["Waiting for a webhook", "Waiting for a poll"]);
});

test("a webhook that Telegram cannot reach shows in the status", async () => {
  const fake = await startFake();
  const origin = await listen((_request, response) => void response.writeHead(502).end());
  fake.user().say("Hello?");
  // Holds the first check back until Telegram has a failure to tell of, which it dates in whole seconds.
  fake.fail("getWebhookInfo", { retryAfter: 2 });
  const { status } = runAccount({ ...fake.config, webhook: { url: `${origin}/hook` } });
  await expect.poll(() => status().lastError?.message).toMatch(/cannot deliver.*502.*webhook\.url/);
  expect(status().state).toBe("reconnecting");
});

test("a webhook that another program has replaced is reported, and set again", async () => {
  const fake = await startFake();
  const result = { url: "https://other.example/hook", pending_update_count: 0 };
  fake.fail("getWebhookInfo", { status: 200, body: JSON.stringify({ ok: true, result }) });
  const { status, connected } = runAccount({ ...fake.config, webhook: { url: "https://bot.example/hook" } });
  await connected();
  expect(status().lastError?.message).toMatch(/Another program/);
  expect(fake.callsTo("setWebhook")).toHaveLength(2);
});

test("updates are taken while the account waits to reconnect, so a webhook that failed can recover", async () => {
  const fake = await startFake();
  fake.fail("getWebhookInfo", { code: 500 });
  fake.fail("getMe", "hang", { after: 1 });
  const origin = await listen((request, response) => void account.channel.handleRequest?.(request, response));
  const account = runAccount({ ...fake.config, webhook: { url: `${origin}/hook` } });
  await expect.poll(() => account.status().state).toBe("reconnecting");

  fake.user().say("Still there?");
  expect(await account.host.waitForMessages(1)).toMatchObject([{ text: "Still there?" }]);
});
