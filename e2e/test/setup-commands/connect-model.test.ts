import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { fakeModel, gate, install } from "../setup.ts";
import { configText, reference } from "./files.ts";

const STORED_KEY = "stored-key-123456";
const ENV = { OLD_KEY: STORED_KEY, OPENAI_API_KEY: "vendor-key-123456" };

/** A gateway on the model `old`, and a signed-in browser's and the CLI's ways to call it. */
async function running(more = "") {
  const [home, old, next] = [install(), await fakeModel(), await fakeModel()];
  home.configure(`{
  model: {
    // my relay
    baseUrl: "${old.baseUrl}",
    name: "old",
    apiKey: "${reference("OLD_KEY")}",
    headers: { "x-token": "${STORED_KEY}" },
    contextWindow: 9000,
  },
  ${more}
}`);
  const gateway = await home.start({ env: ENV });
  const owner = await gateway.owner();
  const callWith =
    (token: string) =>
    async (input: object, operation = "model.connect") => {
      const response = await fetch(`${gateway.url}/api/${operation}`, {
        method: "POST",
        headers: { authorization: `Bearer ${token}` },
        body: JSON.stringify(input),
      });
      return response.json();
    };
  const local = callWith(JSON.parse(readFileSync(home.path("gateway.json"), "utf8")).key);
  return { home, old, next, owner, browser: callWith(owner.token), local };
}

test("a model that answers is saved, and answers the very next message", async () => {
  const { home, next, owner, browser } = await running();
  const entered = { provider: "", baseUrl: next.baseUrl, name: "new", apiKey: " new-key-123456\n" };
  expect(await browser(entered)).toMatchObject({ name: "new", contextWindow: 32_768 });
  expect(configText(home)).toContain("// my relay");

  await owner.ask("hello");
  expect(next.requests.map(({ model, headers }) => [model, headers.authorization])).toEqual([
    ["new", "Bearer new-key-123456"],
    ["new", "Bearer new-key-123456"],
  ]);
});

test("a refusal saves nothing, and its error does not repeat the key", async () => {
  const { home, next, browser } = await running();
  const before = configText(home);
  next.respond(() => ({ status: 401, body: { error: { message: "Incorrect API key: wrong-key-123456" } } }));

  const { error } = await browser({ baseUrl: next.baseUrl, name: "new", apiKey: "wrong-key-123456" });
  expect(error).toMatch(/nothing was saved.*HTTP 401.*Check the key/s);
  expect(error).not.toContain("wrong-key");
  expect(configText(home)).toBe(before);
});

test("another model on the same server keeps the key and its reference, and drops the old window", async () => {
  const { home, old, browser } = await running();
  const { notes } = await browser({ baseUrl: old.baseUrl, name: "other", apiKey: "" });

  expect(old.requests[0]?.headers.authorization).toBe(`Bearer ${STORED_KEY}`);
  expect(configText(home)).toContain(reference("OLD_KEY"));
  expect(notes).toEqual([expect.stringContaining("model.contextWindow")]);
});

test.each([{}, { provider: "openai" }])(
  "no stored or vendor key follows a new URL, with %j",
  async (more) => {
    const { next, owner, browser } = await running();
    expect(await browser({ baseUrl: next.baseUrl, name: "old", ...more })).toMatchObject({ name: "old" });
    await owner.ask("hello");

    expect(next.requests).toHaveLength(2);
    expect(JSON.stringify(next.requests)).not.toContain("key-123456");
  },
);

test.each([
  ["compaction.model", `compaction: { model: { body: { user: "${reference("OLD_KEY")}" } } }`],
  ["compaction.model", `compaction: { model: { name: "cheap", apiKey: "${STORED_KEY}" } }`],
  [
    "agents.list[0].model",
    `agents: { list: [{ id: "a", model: { provider: "openai", headers: { a: "b" } } }] }`,
  ],
  [
    "agents.list[0].model.fallbacks[0]",
    `agents: { list: [{ id: "a", model: { fallbacks: [{ name: "b", apiKey: "${STORED_KEY}" }] } }] }`,
  ],
])("a move is refused where the own key of %s would move along", async (path, section) => {
  const { next, browser } = await running(section);
  expect((await browser({ baseUrl: next.baseUrl, name: "new" })).error).toContain(`${path}: Its key`);
  expect(next.requests).toEqual([]);
});

test("only the CLI may enter a reference or a proxy", async () => {
  const { home, next, browser, local } = await running();
  const entered = { baseUrl: next.baseUrl, name: "new" };
  for (const key of ["apiKey", "name", "baseUrl"]) {
    const { error } = await browser({ ...entered, [key]: `${next.baseUrl}/${reference("OLD_KEY")}` });
    expect(error).toContain("Only the CLI may refer to an environment variable");
  }
  expect((await browser({ name: "old", proxy: next.baseUrl })).error).toContain("Only the CLI may set proxy");
  expect(next.requests).toEqual([]);

  expect((await local({ ...entered, apiKey: reference("UNSET") })).error).toContain("UNSET is not set");
  await local({ ...entered, apiKey: reference("OPENAI_API_KEY") });
  expect(next.requests[0]?.headers.authorization).toBe(`Bearer ${ENV.OPENAI_API_KEY}`);
  expect(configText(home)).toContain(reference("OPENAI_API_KEY"));
});

test("an edit that is made during the test call is not overwritten", async () => {
  const { home, next, browser } = await running();
  const answer = gate();
  next.respond(() => answer.opened);
  const connecting = browser({ baseUrl: next.baseUrl, name: "new" });
  await expect.poll(() => next.requests).toHaveLength(1);
  home.configure("{ /* by hand */ }");
  answer.open("OK");

  expect((await connecting).error).toContain("edited in the meantime");
  expect(configText(home)).toBe("{ /* by hand */ }");
});

test("the presets are listed, and one with no key says where to put it", async () => {
  const { browser } = await running();
  expect(await browser({}, "model.presets")).toContainEqual(
    expect.objectContaining({ id: "deepseek", keyVariable: "DEEPSEEK_API_KEY" }),
  );
  expect((await browser({ provider: "deepseek", name: "m" })).error).toContain("DEEPSEEK_API_KEY");
  expect((await browser({ provider: "deepsek", name: "m" })).error).toContain("provider: Use one of");
});
