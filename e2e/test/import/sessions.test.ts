import { describe, expect, test } from "vitest";
import { fakeModel, install, modelConfig } from "../setup.ts";
import { ask, startChatWithTelegram } from "../telegram.ts";
import { linkWhatsApp, ALICE as ON_WHATSAPP } from "../whatsapp.ts";
import { ALICE, BOB, contents, LAYOUTS, Upstream } from "./upstream.ts";

/** A running gateway whose account `bot` is the bot that OpenClaw calls `default`. */
async function start(layout: (typeof LAYOUTS)[number]) {
  const chat = await startChatWithTelegram({}, { groups: ["-100123"] });
  const upstream = new Upstream(chat.home, layout);
  upstream.configure({ channels: { telegram: chat.telegram.config } });
  return { ...chat, upstream, prompt: () => chat.model.requests.at(-1)?.raw };
}

describe.each(LAYOUTS)("from %s", (layout) => {
  test("a user goes on from their summary under any username, and whoever has the old one gets nothing", async () => {
    const { home, model, telegram, upstream, prompt } = await start(layout);
    upstream.session("agent:main:telegram:direct:111", [
      [ALICE, "FOLDED 苏州"],
      "Noted.",
      [ALICE, "KEPT"],
      "[[reply_to_current]] Sure.",
      { type: "message", message: { role: "assistant", model: "delivery-mirror", content: "Sure." } },
      { type: "compaction", summary: "SUMMARY", firstKeptEntryId: "e2" },
      [ALICE, "LATER"],
      "NO_REPLY",
    ]);
    expect((await upstream.import()).sessions).toMatchObject([
      { id: "telegram:bot:alice_w", archived: null },
    ]);
    expect(contents(home, "telegram:bot:alice_w")).toEqual([
      "FOLDED 苏州",
      "Noted.",
      "KEPT",
      "Sure.",
      "SUMMARY",
      "LATER",
    ]);

    await ask(telegram.user({ id: 999, username: "alice_w" }), "hello");
    expect(prompt()).not.toMatch(/FOLDED|KEPT|SUMMARY|LATER/);
    await ask(telegram.user({ id: ALICE.id, username: "renamed" }), "hello");
    expect(prompt()).toMatch(/SUMMARY.*KEPT.*LATER/);
    expect(prompt()).not.toContain("FOLDED");
    expect(model.refusals).toEqual([]);
    expect(await home.json("sessions", "list")).toHaveLength(2);
  });

  test("what may be shared, or is not certainly one person's, is readable and reaches no chat", async () => {
    const { home, telegram, upstream, prompt } = await start(layout);
    upstream.session("agent:main:main", [[ALICE, "PRIVATE main"], "ok"]);
    upstream.session("agent:main:home", [[ALICE, "PRIVATE other main key"], "ok"]);
    upstream.session("agent:main:telegram:direct:111", [[BOB, "PRIVATE of Bob"], "ok", [ALICE, "mine"]]);
    upstream.session("agent:main:telegram:direct:222", [[BOB, "PRIVATE alias"]], "both");
    upstream.session("agent:main:cron:job", [[BOB, "PRIVATE alias"]], "both");
    upstream.write("workspace/MEMORY.md", "- PRIVATE memory\n");

    const { sessions } = await upstream.import();
    expect(sessions.map(({ archived }) => typeof archived)).toEqual(Array(4).fill("string"));
    for (const { id } of sessions) expect(await home.run("sessions", "history", id)).toContain("PRIVATE");
    for (const person of [ALICE, BOB]) {
      await ask(telegram.user(person), "PRIVAT main other alias memory Bob?");
      expect(prompt()).not.toContain("PRIVATE");
    }
  });

  test("a group and each of its topics go on with their own history", async () => {
    const { telegram, upstream, prompt } = await start(layout);
    upstream.session("agent:main:telegram:group:-100123:topic:1", [[ALICE, "GENERAL"], [BOB, "too"], "ok"]);
    upstream.session("agent:main:telegram:group:-100123:topic:7", [[BOB, "SEVENTH"], "ok"]);
    await upstream.import();

    const [group, bob] = [telegram.group({ id: -100123, isForum: true }), telegram.user(BOB)];
    for (const [fields, marker] of [
      [{}, "GENERAL"],
      [group.inTopic(7), "SEVENTH"],
    ] as const) {
      group.say(bob, "@test_bot hello", fields);
      await group.nextMessage();
      expect(prompt()?.match(/GENERAL|SEVENTH/g)).toEqual([marker]);
    }
    await ask(bob, "hello");
    expect(prompt()).not.toMatch(/GENERAL|SEVENTH/);
  });
});

test("what came before a reset is out of the context, and /resume leads back to it", async () => {
  const { telegram, upstream, prompt } = await start("sqlite");
  const key = "agent:main:telegram:direct:222";
  upstream.session(key, [[BOB, "FIRST"], "ok"], "z-earlier-window");
  upstream.session(key, [[BOB, "SECOND"], "ok", { type: "reset" }]);
  await upstream.import();

  const bob = telegram.user(BOB);
  await ask(bob, "hello");
  expect(prompt()).not.toMatch(/FIRST|SECOND/);
  await ask(bob, "/resume 2");
  await ask(bob, "hello");
  expect(prompt()?.match(/FIRST|SECOND/g)).toEqual(["SECOND"]);
});

test("a chat that has begun here stays where it is", async () => {
  const { home, telegram, upstream } = await start("jsonl");
  const alice = telegram.user(ALICE);
  await ask(alice, "here");
  upstream.session("agent:main:telegram:direct:111", [[ALICE, "there"], "ok"]);
  expect((await upstream.import()).nextSteps).toEqual([expect.stringContaining("/resume")]);

  await ask(alice, "again");
  expect(contents(home, "telegram:bot:alice_w")).toEqual(["here", "echo: here", "again", "echo: again"]);
  expect(contents(home, "telegram:bot:alice_w~2")).toEqual(["there", "ok"]);
});

test("a WhatsApp contact goes on by their number", async () => {
  const [home, model] = [install(), await fakeModel()];
  const whatsapp = await linkWhatsApp(home);
  const phone = { socketUrl: whatsapp.socketUrl, dmPolicy: "open" };
  home.configure({ model: modelConfig(model), channels: { whatsapp: { phone } } });
  const upstream = new Upstream(home);
  const id = `+${ON_WHATSAPP.phone}`;
  upstream.session(`agent:main:whatsapp:phone:direct:${id}`, [[{ id }, "EARLIER"], "ok"]);
  await upstream.import();

  await home.start();
  await whatsapp.deliver("hello", { from: ON_WHATSAPP });
  await expect.poll(() => model.requests.at(-1)?.raw).toContain("EARLIER");
});
