import { createRequestGuard } from "@clawgate/channel-kit";
import { expect, test } from "vitest";
import { OWNER_TOKEN } from "../test/fake-gateway.ts";
import { addressOf, openSocket, startGateway, waitForFrame } from "../test/setup.ts";
import { connectVisitor } from "./testing/index.ts";

test("the server names each new visitor, and stores nothing for them", async () => {
  const gateway = await startGateway();
  const visitors = await Promise.all([1, 2, 3].map(() => connectVisitor(gateway.url, { language: "zh-CN" })));
  await visitors[0]?.send("你好", "m1");

  const id = gateway.received[0]?.address;
  expect(id).toMatch(/^anonymous-[a-z0-9]+$/);
  expect(gateway.received).toEqual([
    { id: "m1", address: id, sender: { ids: [id], label: id }, text: "你好", language: "zh-CN" },
  ]);
  expect(new Set(visitors.map((visitor) => visitor.session)).size).toBe(3);
  expect(gateway.state.size).toBe(1);
});

test("a token brings its visitor back with their history, after a restart too", async () => {
  const gateway = await startGateway();
  const first = await connectVisitor(gateway.url);
  await first.send("remember me");
  const again = await connectVisitor(gateway.url, { token: first.token });
  expect(again.history).toMatchObject([{ role: "user", content: "remember me" }]);

  const restarted = await startGateway({ state: gateway.state });
  expect((await connectVisitor(restarted.url, { token: first.token })).session).toBe(first.session);
});

test("knowing another visitor's ID gives neither their identity nor their history", async () => {
  const gateway = await startGateway();
  const [alice, bob] = await Promise.all([connectVisitor(gateway.url), connectVisitor(gateway.url)]);
  await alice.send("private");
  const elsewhere = await connectVisitor((await startGateway()).url);

  const swapped = (name: string) => bob.token.replace(addressOf(bob), name);
  for (const token of [
    addressOf(alice),
    swapped(addressOf(alice)),
    swapped("owner"),
    "owner",
    elsewhere.token,
  ]) {
    await expect(connectVisitor(gateway.url, { token })).rejects.toMatchObject({ code: "bad-token" });
  }

  const client = await openSocket(gateway.url);
  client.send({ type: "hello", visitor: addressOf(alice), session: alice.session, owner: true });
  const welcome = await waitForFrame(client, "welcome");
  expect(welcome).toMatchObject({ history: [], owner: false });
  expect(welcome.session).not.toBe(alice.session);
});

test("a sign-in code is traded once for the owner's token, which keeps working", async () => {
  const gateway = await startGateway();
  gateway.signInCodes.add("code");
  const owner = await connectVisitor(gateway.url, { token: "code" });
  await owner.send("hi");

  expect(owner.token).toBe(OWNER_TOKEN);
  expect(gateway.received[0]?.sender).toEqual({ ids: ["owner"], label: "owner", isOwner: true });
  await expect(connectVisitor(gateway.url, { token: "code" })).rejects.toThrow("used or expired");
  expect((await connectVisitor(gateway.url, { token: owner.token })).session).toBe("webchat:default:owner");
});

test("an unlisted origin learns the value to add and nothing else, and still needs a token once listed", async () => {
  const gateway = await startGateway();
  const origin = "https://chat.example.com";
  const client = await openSocket(gateway.url, { origin });
  client.send({ type: "hello", token: OWNER_TOKEN });
  client.send({ type: "message", id: "1", text: "hi" });
  await client.closed;
  await expect(connectVisitor(gateway.url, { origin })).rejects.toMatchObject({ code: "bad-origin" });

  const advice = `add "${origin}" to gateway.allowedOrigins`;
  expect(client.frames).toEqual([
    { type: "error", code: "bad-origin", message: expect.stringContaining(advice) },
  ]);
  expect(gateway.logs).toEqual([expect.stringContaining(advice)]);
  expect(gateway.received).toEqual([]);

  gateway.guard = createRequestGuard({ allowedOrigins: [origin] });
  expect((await connectVisitor(gateway.url, { origin })).session).toContain("anonymous-");
  await expect(connectVisitor(gateway.url, { origin, token: "x" })).rejects.toMatchObject({
    code: "bad-token",
  });
});

test("no visitor is given a token until its secret is on disk", async () => {
  const state = new Map<string, string>();
  state.set = () => {
    throw new Error("ENOSPC");
  };
  const gateway = await startGateway({ state });
  await expect(connectVisitor(gateway.url)).rejects.toMatchObject({ code: "unavailable" });

  state.set = Map.prototype.set;
  await connectVisitor(gateway.url);
  expect(state.size).toBe(1);
});
