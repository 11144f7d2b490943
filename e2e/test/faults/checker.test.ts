import type { TranscriptRecord } from "@clawgate/core";
import { expect, test } from "vitest";
import { Account, type ChannelName, check, growing, mark, User } from "../../src/faults/index.ts";

/** Two chats in which nothing went wrong: three messages each, answered a second apart. */
function faultless(channel: ChannelName = "telegram") {
  const account = new Account();
  const transcripts = new Map<string, TranscriptRecord[]>();
  function converse() {
    const chat = account.open(channel);
    chat.session = chat.name;
    const user = new User(chat, { send: (message) => Object.assign(message, { acknowledgedAt: 0 }) });
    const records = [1, 2, 3].flatMap((number): TranscriptRecord[] => {
      const reply = mark("reply", chat.name, number, number, 1);
      chat.shown.push({ text: reply, at: number * 1000 });
      return [
        { role: "user", content: user.say("hello").text, timestamp: "", id: `m${number}` },
        { role: "assistant", content: reply, timestamp: "", answers: [`m${number}`] },
      ];
    });
    transcripts.set(chat.session, records);
    return { ...chat, user, records };
  }
  const verdict = () => check(account, async (session) => transcripts.get(session) ?? []);
  const kinds = async () => [...new Set((await verdict()).violations.map(({ kind }) => kind))];
  return { account, alice: converse(), bob: converse(), verdict, kinds };
}

type Run = ReturnType<typeof faultless>;

function forgetLastTurn({ records, shown }: Run["alice"]) {
  records.splice(-2);
  shown.pop();
}

function repeatLast({ shown }: Run["alice"], at: number) {
  shown.push({ text: shown.at(-1)?.text ?? "", at });
}

test("a faultless run passes", async () => {
  expect(await faultless().verdict()).toMatchObject({ violations: [], acknowledged: { telegram: 6 } });
});

test.each<[string, string, (run: Run) => unknown]>([
  ["a lost message", "lost", ({ alice }) => forgetLastTurn(alice)],
  ["a doubled message", "stored-twice", ({ alice }) => alice.records.push(...alice.records.slice(0, 1))],
  ["a reordered message", "out-of-order", ({ alice }) => alice.records.push(...alice.records.splice(0, 1))],
  ["reordered replies", "out-of-order", ({ alice }) => alice.shown.reverse()],
  ["a misdelivered reply", "wrong-chat", ({ alice, bob }) => bob.shown.push(...alice.shown.slice(0, 1))],
  ["a misfiled message", "wrong-chat", ({ alice, bob }) => bob.records.push(...alice.records.slice(0, 1))],
  ["a reply that was not sent", "unanswered", ({ alice }) => alice.shown.pop()],
  ["a message with no reply", "unanswered", ({ alice }) => [alice.records.pop(), alice.shown.pop()]],
  ["a second reply", "answered-twice", ({ alice }) => alice.records.at(-1)?.answers?.push("m1")],
  ["a history that outlives /reset", "not-erased", ({ alice }) => alice.user.reset()],
  ["a repeat with no crash", "repeated", ({ alice }) => repeatLast(alice, 4000)],
  [
    "a message that was never taken",
    "unacknowledged",
    ({ alice }) => Object.assign(alice.user.say("again"), { acknowledgedAt: undefined }),
  ],
])("%s is found", async (_, kind, spoil) => {
  const run = faultless();
  spoil(run);
  expect(await run.kinds()).toEqual([kind]);
});

test("a crash just after a send excuses one repeat on Telegram, which is counted", async () => {
  const { account, alice, verdict, kinds } = faultless();
  account.breaks.push(3001);
  repeatLast(alice, 3100);
  expect(await verdict()).toMatchObject({ violations: [], telegramRepeats: 1 });

  repeatLast(alice, 3200);
  expect(await kinds()).toEqual(["repeated"]);
});

test.each<[string, ChannelName, number]>([
  ["long after the send", "telegram", 20_000],
  ["on WhatsApp", "whatsapp", 3001],
  ["on WebChat", "webchat", 3001],
])("a crash excuses no repeat %s", async (_, channel, crashAt) => {
  const { account, alice, kinds } = faultless(channel);
  account.breaks.push(crashAt);
  repeatLast(alice, crashAt + 1000);
  expect(await kinds()).toEqual(["repeated"]);
});

test("a crash excuses no loss", async () => {
  const { account, alice, kinds } = faultless("whatsapp");
  account.breaks.push(3000);
  forgetLastTurn(alice);
  expect(await kinds()).toEqual(["lost"]);
});

test("a soak tells a leak from warm-up and noise", () => {
  const samples = Array.from({ length: 20 }, (_, minute) => ({
    minute,
    messages: minute * 600,
    heapBytes: 40e6 + minute * 1e6,
    residentBytes: Math.min(minute, 4) * 50e6,
    handles: 50 + (minute % 3),
    stateBytes: 4e6,
    indexBytes: 4e6,
    walBytes: 4e6,
  }));
  expect(growing(samples)).toEqual(["heapBytes"]);
});
