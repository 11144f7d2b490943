import { expect, it } from "vitest";
import { fakeModel } from "../../test/helpers.ts";

const USER = { role: "user", content: "hi" };
const CALL = {
  role: "assistant",
  content: null,
  tool_calls: [{ id: "a", function: { name: "f", arguments: "{}" } }],
};
const RESULT = { role: "tool", tool_call_id: "a", content: "ok" };

function post(baseUrl: string, body: object) {
  return fetch(`${baseUrl}/chat/completions`, { method: "POST", body: JSON.stringify(body) });
}

it.each([
  ["a call with no result", [USER, CALL]],
  ["a result that comes late", [USER, CALL, USER, RESULT]],
  ["a result with no call", [USER, RESULT]],
  ["empty content", [{ role: "user", content: " " }]],
  ["no messages", []],
])("refuses %s", async (_name, messages) => {
  const fake = await fakeModel();
  expect((await post(fake.baseUrl, { messages })).status).toBe(400);
  expect(fake.refusals).toHaveLength(1);
});

it("counts the output limit against the window, and reports what it counted", async () => {
  const fake = await fakeModel({ contextWindow: 100, countTokens: (text) => text.length, record: false });
  expect((await post(fake.baseUrl, { messages: [USER], max_tokens: 95 })).status).toBe(400);
  expect(await (await post(fake.baseUrl, { messages: [USER], max_tokens: 94 })).json()).toMatchObject({
    choices: [{ message: { content: "echo: hi" } }],
    usage: { prompt_tokens: 6, completion_tokens: 8 },
  });
  expect(fake.requests).toEqual([]);
});
