import { expect, test } from "vitest";
import { clockAhead } from "../clock.ts";
import { startChat } from "../setup.ts";
import { type Chat, codeIn, startAllChannels } from "./channels.ts";

test("an email that is saved on Telegram is known on WhatsApp once both confirm, and to nobody else", async () => {
  const { model, onTelegram, onWhatsApp, onWebChat } = await startAllChannels();
  const [alice, alicesPhone, bob, visitor] = [
    onTelegram("alice"),
    onWhatsApp("8613800001111"),
    onTelegram("bob"),
    await onWebChat(),
  ];
  model.respond(({ messages, lastUserText }) => {
    if (messages.at(-1)?.role === "tool") return "ok";
    const name = lastUserText.startsWith("remember") ? "memory_save" : "history_search";
    return { toolCalls: [{ name, arguments: { text: lastUserText, query: "email example.com" } }] };
  });
  async function emailsKnownTo(chat: Chat) {
    await chat.ask("what is my email?");
    return [...new Set(model.requests.at(-1)?.raw.match(/\w+@example\.com/g))];
  }
  await alice.ask("remember my email alice@example.com");
  await bob.ask("remember my email bob@example.com");

  const code = codeIn(await alice.ask("/link"));
  expect(await alicesPhone.ask(`/link ${code.toLowerCase()}`)).toMatch(
    /telegram:bot:alice.*all saved memory/,
  );
  expect(await alice.next()).toMatch(/whatsapp:phone:8613800001111.*all saved memory/);
  expect(await alicesPhone.ask("/link confirm")).toContain("Now confirm in the other chat");
  expect(await alicesPhone.ask("/link confirm")).toContain("Now confirm in the other chat");
  expect(await bob.ask("/link confirm")).toContain("No link is waiting");
  expect(await emailsKnownTo(alicesPhone)).toEqual([]);

  expect(await alice.ask("/link confirm")).toMatch(/^Linked/);
  expect(await alicesPhone.next()).toMatch(/^Linked/);
  expect(await emailsKnownTo(alicesPhone)).toEqual(["alice@example.com"]);
  expect(await emailsKnownTo(bob)).toEqual(["bob@example.com"]);
  expect(await emailsKnownTo(visitor)).toEqual([]);
});

test("a code works once, from another chat, for ten minutes and within five tries", async () => {
  const { home, gateway } = await startChat();
  const [alice, second, guesser, late] = await Promise.all([
    gateway.visitor(),
    gateway.visitor(),
    gateway.visitor(),
    gateway.visitor(),
  ]);
  const replaced = codeIn(await alice.ask("/link"));
  const code = codeIn(await alice.ask("/link"));
  expect(await alice.ask(`/link ${code}`)).toContain("from your other chat");
  for (const guess of [replaced, "a", "b", "c", "d"])
    expect(await guesser.ask(`/link ${guess}`)).toContain("wrong, used or expired");
  expect(await guesser.ask(`/link ${code}`)).toContain("Too many wrong codes");

  expect(await second.ask(`/link ${code}`)).toContain(alice.session);
  expect(await late.ask(`/link ${code}`)).toContain("wrong, used or expired");

  const unused = codeIn(await second.ask("/link"));
  await gateway.stop();
  const back = await (await home.start(clockAhead(11 * 60_000))).visitor({ token: late.token });
  expect(await back.ask(`/link ${unused}`)).toContain("wrong, used or expired");
});

test("a confirmation counts only for the chat that its giver was shown", async () => {
  const { gateway } = await startChat();
  const [alice, second, intruder] = await Promise.all([
    gateway.visitor(),
    gateway.visitor(),
    gateway.visitor(),
  ]);
  await alice.ask("/remember PRIVATE");
  await second.ask(`/link ${codeIn(await alice.ask("/link"))}`);
  await alice.nextReply();
  await alice.ask("/link confirm");

  await alice.ask(`/link ${codeIn(await intruder.ask("/link"))}`);
  await intruder.nextReply();
  expect(await intruder.ask("/link confirm")).toContain("Now confirm in the other chat");
  expect(await second.ask("/link confirm")).toContain("No link is waiting");
  for (const other of [second, intruder]) expect(await other.ask("/memory")).toContain("empty");
});

test("`people link` pools memories, and after `unlink` the contact starts blank", async () => {
  const { home, gateway } = await startChat();
  const [first, second] = [await gateway.visitor(), await gateway.visitor()];
  await first.ask("/remember ONE");
  await second.ask("/remember TWO");

  await home.run("people", "link", "Alice", first.session, second.session);
  expect(await home.json("people", "list")).toEqual([
    { person: "alice", owner: false, linked: true, contacts: [first.session, second.session].sort() },
  ]);
  expect(await second.ask("/memory")).toBe("- ONE\n- TWO");
  expect(home.files().filter((file) => file.endsWith(".md"))).toEqual([
    "agents/default/people/alice/MEMORY.md",
  ]);

  await home.run("people", "unlink", second.session);
  expect(await second.ask("/memory")).toContain("empty");
  expect(await first.ask("/memory")).toBe("- ONE\n- TWO");
});
