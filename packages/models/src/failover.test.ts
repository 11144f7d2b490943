import { getEventListeners } from "node:events";
import { describe, expect, it } from "vitest";
import { client, delta, events, fakeModel, inTurn, never, refusal } from "../test/helpers.ts";
import { rawServer } from "../test/raw-server.ts";
import type { ModelConfig } from "./index.ts";
import type { FakeReply } from "./testing/index.ts";

const AT_ONCE = { "retry-after": "0" };

async function withFallback(more: ModelConfig = {}) {
  const [main, spare] = await Promise.all([fakeModel(), fakeModel()]);
  const fallbacks = [{ baseUrl: spare.baseUrl, name: "spare" }];
  return { main, spare, ...client({ baseUrl: main.baseUrl, apiKey: "main-key", fallbacks, ...more }) };
}

describe("retries", () => {
  it("are bounded", async () => {
    const fake = await fakeModel();
    fake.respond(() => refusal(500, "oops", AT_ONCE));
    expect((await client({ baseUrl: fake.baseUrl }).failure()).failure).toBe("server");
    expect(fake.requests).toHaveLength(3);
  });

  it("wait as long as Retry-After says", async () => {
    const fake = await fakeModel();
    const times: number[] = [];
    fake.respond(() =>
      times.push(performance.now()) === 1 ? refusal(429, "slow", { "retry-after": "1" }) : "ok",
    );
    await client({ baseUrl: fake.baseUrl }).ask();
    expect((times[1] ?? 0) - (times[0] ?? 0)).toBeGreaterThan(990);
  });

  it.each(["120", new Date(Date.now() + 3_600_000).toUTCString()])(
    "give up on a long wait (%#)",
    async (wait) => {
      const fake = await fakeModel();
      fake.respond(() => refusal(429, "slow", { "retry-after": wait }));
      expect((await client({ baseUrl: fake.baseUrl }).failure()).failure).toBe("rate-limited");
      expect(fake.requests).toHaveLength(1);
    },
  );

  it.each<[string, FakeReply]>([
    ["a dropped connection", { text: ["half ", "done"], cutAfter: 1, chunkDelayMs: 20 }],
    ["a stream that just ends", events(delta({ content: "half" }))],
    ["an error within the stream", events(delta({ content: "half" }), { error: { message: "overloaded" } })],
    ["a failed ending", events(delta({ content: "half" }, "network_error"), "[DONE]")],
    ["a malformed event", events(delta({ content: "half" }), "{oops", delta({}, "stop"), "[DONE]")],
    ["a blank answer", { text: " \n" }],
    ["reasoning alone", { text: "<think>hm</think>" }],
  ])("start afresh after %s", async (_name, broken) => {
    const fake = await fakeModel();
    fake.respond(inTurn(broken, { text: "whole" }));
    const { ask, screen } = client({ baseUrl: fake.baseUrl });
    expect((await ask()).text).toBe("whole");
    expect(screen.text).toBe("whole");
  });

  it("tell a server that is down from one that fails", async () => {
    const fake = await fakeModel();
    await fake.close();
    const error = await client({ baseUrl: fake.baseUrl, retries: 0 }).failure();
    expect(error).toMatchObject({ failure: "unreachable", message: expect.stringContaining("ECONNREFUSED") });
  });
});

describe("deadlines", () => {
  it.each([
    ["firstTokenMs", never],
    ["betweenTokensMs", () => ({ text: ["a", "b"], chunkDelayMs: 60_000 })],
    ["totalMs", () => ({ text: "a".repeat(1e6), chunkDelayMs: 10 })],
  ])("end a call at %s", async (key, handler) => {
    const fake = await fakeModel();
    fake.respond(handler);
    const error = await client({ baseUrl: fake.baseUrl, retries: 0, timeouts: { [key]: 100 } }).failure();
    expect(error).toMatchObject({ failure: "timeout", message: expect.stringContaining(key) });
  });

  it("are not put off by keep-alive comments", async () => {
    const { url } = await rawServer((response) => {
      const timer = setInterval(() => response.write(": keep-alive\n\n"), 10);
      response.on("close", () => clearInterval(timer));
    });
    const { failure } = client({ baseUrl: url, retries: 0, timeouts: { firstTokenMs: 150 } });
    expect((await failure()).failure).toBe("timeout");
  });
});

describe("an abort", () => {
  it.each([
    ["before the answer", never],
    ["mid-stream", () => ({ text: ["a", "b"], chunkDelayMs: 60_000 })],
    ["between retries", () => refusal(429, "slow", { "retry-after": "4" })],
  ])("%s throws its reason and asks no fallback", async (_name, handler) => {
    const { main, spare, ask } = await withFallback();
    const controller = new AbortController();
    main.respond(() => {
      setTimeout(() => controller.abort("stopped"), 50);
      return handler();
    });
    await expect(ask("hi", { signal: controller.signal })).rejects.toBe("stopped");
    expect([main.requests.length, spare.requests.length]).toEqual([1, 0]);
    expect(getEventListeners(controller.signal, "abort")).toEqual([]);
  });
});

describe("fallbacks", () => {
  it("answer under their own name, and never see the primary's key", async () => {
    const { main, spare, ask, log } = await withFallback();
    main.respond(() => refusal(401, "Bad key main-key"));
    expect(await ask()).toMatchObject({ model: "spare", text: "echo: hi" });
    expect(spare.requests[0]?.headers.authorization).toBeUndefined();
    expect(log.lines.join()).toContain("HTTP 401: Bad key ***");
  });

  it("go first while the primary's Retry-After runs", async () => {
    const { main, ask } = await withFallback();
    main.respond(() => refusal(429, "slow", { "retry-after": "60" }));
    expect([(await ask()).model, (await ask()).model]).toEqual(["spare", "spare"]);
    expect(main.requests).toHaveLength(1);
  });

  it("are not asked when the caller can shorten the prompt", async () => {
    const { main, spare, failure } = await withFallback();
    main.respond(() => refusal(400, "Prompt 超长"));
    expect((await failure()).failure).toBe("too-long");
    expect(spare.requests).toEqual([]);
  });

  it("ask for a shorter prompt without passing off their window as the primary's", async () => {
    const { main, spare, failure } = await withFallback({ retries: 0 });
    main.respond(() => refusal(503, "down"));
    spare.respond(() => refusal(400, "prompt is too long: 9000 tokens > 8000 maximum"));
    const error = await failure();
    expect(error).toMatchObject({ failure: "too-long", contextWindow: undefined });
    expect(error.message).toMatch(/HTTP 503.*then spare.*HTTP 400/);
  });
});
