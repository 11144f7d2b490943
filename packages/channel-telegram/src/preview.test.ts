import { pause } from "@clawgate/channel-kit";
import { expect, onTestFinished, test, vi } from "vitest";
import { connect } from "../test/harness.ts";

/** The previews' clock is the test's. Sockets and request deadlines stay real. */
async function setUp(config = {}) {
  const account = await connect(config);
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval", "performance"] });
  onTestFinished(() => void vi.useRealTimers());
  const { fake, channel } = account;
  const requests = () => fake.calls.filter(({ method }) => /Action|Draft/.test(method));

  function open(address: string | number = 42) {
    const preview = channel.preview?.(String(address), "reply");
    if (!preview) throw new Error("The channel has no previews");
    return preview;
  }

  /** Runs the clock in real time for long enough that a request which is due would arrive. */
  async function elapse(ms: number) {
    for (let step = 0; step < ms; step += 100) {
      vi.advanceTimersByTime(100);
      await pause(3);
    }
  }

  async function until(isDone: () => unknown) {
    const startedAt = Date.now();
    while (!isDone() && Date.now() - startedAt < 15_000) await elapse(100);
    expect(isDone()).toBeTruthy();
  }

  return { ...account, open, elapse, until, requests };
}

test("a reply that is ready at once costs no request, and leaves no timer", async () => {
  const { open, send, elapse, requests } = await setUp();
  const preview = open();
  preview.append("Hello");
  await elapse(200);
  preview.end();
  await send(42, "Hello");
  await elapse(2000);
  expect(requests()).toEqual([]);
  expect(vi.getTimerCount()).toBe(0);
});

test("typing gives way to one formatted draft, which grows and can start again", async () => {
  const { alice, open, until } = await setUp();
  const preview = open();
  await until(() => alice.actions.length > 0);
  preview.append("**Su");
  preview.append("zhou**");
  await until(() => alice.drafts.length === 1);
  preview.append(" has canals");
  await until(() => alice.drafts.length === 2);
  preview.clear();
  await until(() => alice.drafts.length === 3);
  expect(alice.drafts.map(({ text }) => text)).toEqual(["Suzhou", "Suzhou has canals", ""]);
  expect(alice.drafts[0]?.entities).toEqual([{ type: "bold", offset: 0, length: 6 }]);
  expect(new Set(alice.drafts.map(({ draft_id }) => draft_id)).size).toBe(1);
});

test("a fast stream makes at most a draft a second, and a long one shows its end", async () => {
  const { alice, open, elapse, until } = await setUp();
  const preview = open();
  for (let step = 0; step < 50; step++) {
    preview.append("word ".repeat(40));
    await elapse(100);
  }
  expect(alice.drafts.length).toBeLessThanOrEqual(5);
  preview.append("the end");
  await until(() => alice.drafts.at(-1)?.text?.endsWith("the end"));
});

test("many chats share ten requests a second, and each gets its turn", async () => {
  const { fake, open, elapse, until, requests } = await setUp();
  const users = Array.from({ length: 40 }, () => fake.user());
  const previews = users.map((user) => open(user.id));
  for (let step = 0; step < 30; step++) {
    for (const preview of previews) preview.append("word ");
    await elapse(100);
  }
  expect(requests().length).toBeLessThanOrEqual(30);
  await until(() => users.every((user) => user.drafts.length > 0));
  expect(
    new Set(
      requests()
        .slice(0, 25)
        .map(({ payload }) => payload.chat_id),
    ).size,
  ).toBe(25);
});

test("a draft that hangs does not delay the reply, and none follows it", async () => {
  const { fake, alice, open, send, elapse, until, requests } = await setUp();
  fake.fail("sendMessageDraft", "hang");
  const preview = open();
  preview.append("The ans");
  await until(() => requests().length === 1);
  preview.append("wer");
  preview.end();
  await send(42, "The answer");
  preview.append("too late");
  await elapse(6000);
  expect(alice.texts).toEqual(["The answer"]);
  expect(requests()).toHaveLength(1);
});

test("a draft that has not left yet when the preview ends never does", async () => {
  const { open, send, elapse, requests } = await setUp();
  const preview = open();
  preview.append("The ans");
  vi.advanceTimersByTime(400);
  preview.end();
  await send(42, "The answer");
  await elapse(1000);
  expect(requests()).toEqual([]);
});

test("a group sees typing in the right topic, renewed, and no draft", async () => {
  const { fake, open, until } = await setUp();
  const forum = fake.group({ isForum: true });
  open(`${forum.id}:7`).append("Hello");
  await until(() => forum.actions.length === 2);
  expect(forum.actions[1]).toMatchObject({ action: "typing", message_thread_id: 7 });
  expect(fake.callsTo("sendMessageDraft")).toEqual([]);
});

test.each([
  ["the server has none", {}, 1],
  ["they are turned off", { drafts: false }, 0],
])("typing stands in for drafts where %s", async (_name, config, tries) => {
  const { fake, alice, open, until } = await setUp(config);
  fake.fail("sendMessageDraft", { code: 404 });
  const preview = open();
  await until(() => {
    preview.append("word ");
    return alice.actions.length >= 2;
  });
  expect(fake.callsTo("sendMessageDraft")).toHaveLength(tries);
});

test("previews keep quiet for as long as Telegram asked a reply to wait", async () => {
  const { fake, alice, open, send, elapse, until, requests } = await setUp();
  fake.fail("sendMessage", { retryAfter: 5 });
  await expect(send(42, "Hello")).rejects.toThrow(/wait/);
  open().append("Next");
  await elapse(4800);
  expect(requests()).toEqual([]);
  await until(() => alice.drafts.length === 1);
});
