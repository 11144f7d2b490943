import { expect, test } from "vitest";
import { startFake } from "../../test/harness.ts";

async function setUp() {
  const fake = await startFake();
  fake.user({ id: 42 });
  async function call(method: string, payload: object = {}) {
    const url = `${fake.apiRoot}/bot${fake.botToken}/${method}`;
    return (await fetch(url, { method: "POST", body: JSON.stringify(payload) })).json();
  }
  return { fake, call };
}

const entity = (type: string, offset: number, length: number, url?: string) => ({
  type,
  offset,
  length,
  url,
});

test.each([
  ["too long", "a".repeat(4097), []],
  ["empty", " ", []],
  ["UTF-8", "a\ud83d", []],
  ["after the end", "abc", [entity("bold", 1, 3)]],
  ["middle of a UTF-16 symbol", "😀", [entity("bold", 0, 1)]],
  ["overlaps", "abc", [entity("bold", 0, 2), entity("italic", 1, 2)]],
  ["overlaps", "abc", [entity("text_link", 0, 3, "https://a.example"), entity("code", 0, 3)]],
  ["Wrong HTTP URL", "abc", [entity("text_link", 0, 3, "http://localhost")]],
  ["ENTITIES_TOO_LONG", "a".repeat(101), Array.from({ length: 101 }, (_, at) => entity("bold", at, 1))],
])("the fake refuses a bad message: %s", async (reason, text, entities) => {
  const { call } = await setUp();
  const answer = await call("sendMessage", { chat_id: 42, text, entities });
  expect(answer).toMatchObject({ error_code: 400, description: expect.stringContaining(reason) });
});

test("the fake ends a poll with 409 when a second begins, and allows none beside a webhook", async () => {
  const { fake, call } = await setUp();
  const first = call("getUpdates", { timeout: 30 });
  await expect.poll(() => fake.updates.isPollOpen).toBe(true);
  expect(await call("getUpdates")).toEqual({ ok: true, result: [] });
  expect(await first).toMatchObject({ error_code: 409 });
  expect(fake.updates.conflicts).toBe(1);
  await call("setWebhook", { url: "https://bot.example/hook" });
  expect(await call("getUpdates")).toMatchObject({ error_code: 409 });
});
