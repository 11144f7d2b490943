import { once } from "node:events";
import { expect, onTestFinished, test, vi } from "vitest";
import { addressOf, framesOf, gate, openSocket, startGateway, waitForFrame } from "../test/setup.ts";
import { LIMITS } from "./protocol.ts";
import { connectVisitor } from "./testing/index.ts";

async function greetedSocket(...args: Parameters<typeof openSocket>) {
  const client = await openSocket(...args);
  client.send({ type: "hello" });
  await once(client.socket, "message");
  return { ...client, session: framesOf(client, "welcome")[0]?.session ?? "" };
}

function useFakeClock() {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "setInterval", "clearInterval"] });
  onTestFinished(() => void vi.useRealTimers());
}

test("the ack waits until the message is stored", async () => {
  const gateway = await startGateway();
  const disk = gate();
  gateway.beforeStore = () => disk.opened;
  const client = await greetedSocket(gateway.url);
  client.send({ type: "message", id: "m1", text: "hi" });
  client.send({ type: "ping" });
  await waitForFrame(client, "pong");
  expect(framesOf(client, "ack")).toEqual([]);

  disk.open();
  expect(await waitForFrame(client, "ack")).toEqual({ type: "ack", id: "m1" });
});

test("messages that follow the hello at once are stored in order", async () => {
  const gateway = await startGateway();
  const client = await openSocket(gateway.url);
  const ids = Array.from({ length: 1000 }, (_, index) => String(index));
  client.send({ type: "hello", token: null });
  for (const id of ids) client.send({ type: "message", id, text: "hi" });

  await expect.poll(() => framesOf(client, "ack").map(({ id }) => id)).toEqual(ids);
  expect(gateway.received.map(({ id }) => id)).toEqual(ids);
});

test("a refusal carries its reason and the gateway's notice, or else a sentence of our own", async () => {
  const gateway = await startGateway();
  const notices = ["Your code is ABCD."];
  gateway.beforeStore = async () => ({ status: "refused", reason: "pairing", notice: notices.pop() });
  const visitor = await connectVisitor(gateway.url);

  await expect(visitor.send("a")).rejects.toMatchObject({ code: "pairing", message: "Your code is ABCD." });
  await expect(visitor.send("b")).rejects.toThrow("openclaw dashboard");
  expect(framesOf(visitor, "ack")).toEqual([]);
});

test("a full disk gives an error in place of an ack, and the same message can be sent again", async () => {
  const gateway = await startGateway();
  gateway.beforeStore = () => Promise.reject(new Error("ENOSPC"));
  const visitor = await connectVisitor(gateway.url);
  await expect(visitor.send("secret words", "m1")).rejects.toMatchObject({ code: "not-stored" });
  expect(gateway.logs).toEqual(['Could not store a message {"error":"ENOSPC"}']);

  gateway.beforeStore = undefined;
  await visitor.send("secret words", "m1");
  expect(gateway.received).toHaveLength(1);
});

test.for([
  ["broken JSON", "{", "not valid JSON"],
  ["no object", "null", "expected object"],
  ["binary data", Buffer.from("{}"), "text frames"],
  ["an unknown type", '{"type":"shout"}', "type:"],
  ["no ID", '{"type":"message","text":"hi"}', "id:"],
  ["a long ID", JSON.stringify({ type: "message", id: "x".repeat(129), text: "hi" }), "128"],
  ["blank text", '{"type":"message","id":"1","text":" "}', "blank"],
  ["deep nesting", `${"[".repeat(100_000)}${"]".repeat(100_000)}`, "at most 1000 objects and arrays"],
  ["a second hello", '{"type":"hello"}', "only once"],
] as const)("a frame with %s gets an error that says so, and the socket goes on", async ([, data, cause]) => {
  const gateway = await startGateway();
  const client = await greetedSocket(gateway.url);
  client.socket.send(data);
  client.send({ type: "message", id: "fine", text: "hi" });

  await waitForFrame(client, "ack");
  expect(framesOf(client, "error")).toMatchObject([
    { code: "bad-frame", message: expect.stringContaining(cause) },
  ]);
  expect(gateway.received).toMatchObject([{ id: "fine" }]);
});

test("the longest text passes however it is escaped, and one character more does not", async () => {
  const gateway = await startGateway();
  const visitor = await connectVisitor(gateway.url);
  const longest = "\u0001".repeat(LIMITS.textLength);
  await visitor.send(longest);
  await expect(visitor.send(`${longest}!`)).rejects.toMatchObject({ code: "too-large" });
  expect(gateway.received.map(({ text }) => text.length)).toEqual([LIMITS.textLength]);
});

test("an oversized frame is told the limit before its socket closes", async () => {
  const client = await greetedSocket((await startGateway()).url);
  client.socket.send("x".repeat(LIMITS.frameBytes + 1));
  expect(await client.closed).toBe(1009);
  expect(client.frames.at(-1)).toMatchObject({
    code: "too-large",
    message: expect.stringContaining("2097152"),
  });
});

test("a flood is refused and then cut off, while another visitor chats", async () => {
  const gateway = await startGateway();
  const [flooder, neighbour] = await Promise.all([greetedSocket(gateway.url), connectVisitor(gateway.url)]);
  const disk = gate();
  gateway.beforeStore = async ({ text }) => (text === "flood" ? disk.opened : undefined);
  for (let id = 0; id < 5000; id++) flooder.send({ type: "message", id: String(id), text: "flood" });
  await Promise.all([flooder.closed, neighbour.send("hi")]);
  disk.open();

  expect(framesOf(flooder, "error").at(0)).toMatchObject({ code: "busy", id: "1024" });
  expect(framesOf(flooder, "error").at(-1)).toMatchObject({ code: "flood" });
  await expect.poll(() => gateway.received.length).toBe(LIMITS.unacknowledgedMessages + 1);
});

test("a tab that stops reading is dropped, and the visitor's other tab gets everything", async () => {
  const gateway = await startGateway();
  const slow = await greetedSocket(gateway.url);
  const quick = await connectVisitor(gateway.url, {
    token: framesOf(slow, "welcome")[0]?.token,
    record: false,
  });
  slow.socket.pause();
  const text = "x".repeat(1_000_000);
  for (let count = 0; count < 40; count++) {
    await gateway.reply(addressOf(slow), text);
    await quick.nextReply();
  }
  slow.socket.resume();

  await slow.closed;
  expect(slow.frames.at(-1)).toMatchObject({ code: "slow-reader" });
  expect(framesOf(slow, "reply").length).toBeLessThan(40);
});

test("a history larger than the buffer limit does not count as slow reading", async () => {
  const gateway = await startGateway();
  const first = await connectVisitor(gateway.url);
  gateway.store(addressOf(first), "user", "长".repeat(2 * LIMITS.unreadBytes), "m1");
  gateway.aroundRead = async (read) => {
    await gateway.notice(addressOf(first), "right behind it");
    return read();
  };
  const tab = await connectVisitor(gateway.url, { token: first.token });
  expect((await tab.nextReply()).text).toBe("right behind it");
});

test("a socket past the limit is told so, and gets in once another has left", async () => {
  const gateway = await startGateway({ config: { maxSockets: 1 } });
  const first = await connectVisitor(gateway.url);
  await expect(connectVisitor(gateway.url)).rejects.toMatchObject({ code: "server-full" });
  await first.close();
  await vi.waitFor(() => connectVisitor(gateway.url), { timeout: 15_000 });
});

test("a socket that does not start with a hello is closed", async () => {
  const gateway = await startGateway();
  useFakeClock();
  const [silent, rude] = await Promise.all([openSocket(gateway.url), openSocket(gateway.url)]);
  rude.send({ type: "message", id: "1", text: "hi" });
  await rude.closed;
  vi.advanceTimersByTime(LIMITS.helloMs);
  await silent.closed;

  expect([...silent.frames, ...rude.frames]).toMatchObject([{ code: "no-hello" }, { code: "no-hello" }]);
  expect(gateway.received).toEqual([]);
});

test("a peer that answers no ping is dropped, and an idle one that does is kept", async () => {
  const gateway = await startGateway();
  useFakeClock();
  const dead = await greetedSocket(gateway.url, { autoPong: false });
  const idle = await greetedSocket(gateway.url);
  for (let round = 0; round < 3; round++) {
    vi.advanceTimersByTime(LIMITS.pingMs);
    await once(idle.socket, "ping");
    // The server has read our pong by the time that it answers a ping of ours.
    idle.socket.ping();
    await once(idle.socket, "pong");
  }
  await dead.closed;
  expect(idle.socket.readyState).toBe(idle.socket.OPEN);
});

test("a stopped channel closes its sockets and takes no more", async () => {
  const gateway = await startGateway();
  const [polite, stuck] = await Promise.all([greetedSocket(gateway.url), greetedSocket(gateway.url)]);
  stuck.socket.pause();
  await gateway.stopChannel();

  expect(await polite.closed).toBe(1001);
  await expect(connectVisitor(gateway.url)).rejects.toThrow("503");
  stuck.socket.terminate();
});
