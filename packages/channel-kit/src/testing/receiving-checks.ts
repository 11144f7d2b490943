import assert from "node:assert/strict";
import { pause } from "../waiting.ts";
import { type Checks, UNICODE } from "./scenario.ts";

/** Time enough for an early acknowledgement to reach a fake on loopback. */
const ACKNOWLEDGEMENT_MS = 150;

export const receivingChecks: Checks = {
  async "hands over a direct message whole, in a shape that survives JSON"(scenario): Promise<void> {
    const message = await scenario.hear("alice", UNICODE);
    const { id, address, sender } = message;
    for (const name of [id, address, sender.label, sender.ids[0], ...sender.ids]) {
      assert.ok(typeof name === "string" && name, "id, address, sender.label and sender.ids must be text");
    }
    assert.equal(message.group, undefined, "A direct message must have no group");
    assert.ok(!sender.isOwner, "An ordinary user must not be marked as the owner");
    assertPlainData(message, "message");
  },

  async "keeps a burst of messages in order"(scenario): Promise<void> {
    const texts = Array.from({ length: 8 }, (_, index) => `Message ${index}`);
    for (const text of texts) await scenario.say("alice", text);
    for (const text of texts) await scenario.stored(text);
    const stored = scenario.host.messages.map((message) => message.text);
    assert.deepEqual(stored, texts);
  },

  async "gives a repeated text an ID of its own"(scenario): Promise<void> {
    await scenario.hear("alice", "yes");
    await scenario.say("alice", "yes");
    await scenario.until("a second message with another ID", () => scenario.host.messages.length === 2);
  },

  async "gives a redelivered message the same ID"(scenario): Promise<void> {
    const { platform, host } = scenario;
    if (!platform.redeliver) return;
    await scenario.hear("alice", "Once");
    await platform.redeliver("alice");
    await scenario.hear("alice", "Afterwards");
    const stored = host.messages.map((message) => message.text);
    assert.deepEqual(stored, ["Once", "Afterwards"]);
  },

  async "tells two people apart, and knows each again"(scenario): Promise<void> {
    const alice = await scenario.hear("alice", "From Alice");
    const bob = await scenario.hear("bob", "From Bob");
    const aliceAgain = await scenario.hear("alice", "Alice again");
    assert.ok(!alice.sender.ids.some((id) => bob.sender.ids.includes(id)), "Two people share a sender ID");
    assert.notEqual(alice.address, bob.address, "Two people share an address");
    assert.equal(aliceAgain.sender.ids[0], alice.sender.ids[0], "One person's preferred ID changed");
    assert.equal(aliceAgain.address, alice.address, "One chat's address changed");
  },

  async "acknowledges a message only once it is stored"(scenario): Promise<void> {
    const { platform, host } = scenario;
    if (!platform.isAcknowledged) return;
    const text = "The disk is slow";
    let wasEarly = false;
    host.beforeStore = async () => {
      host.beforeStore = undefined;
      await pause(ACKNOWLEDGEMENT_MS);
      wasEarly = (await platform.isAcknowledged?.(text)) ?? false;
    };
    await scenario.hear("alice", text);
    assert.ok(!wasEarly, "The message was acknowledged before receive resolved");
    await scenario.until("the acknowledgement", () => platform.isAcknowledged?.(text));
  },

  async "loses nothing when the host cannot store a message"(scenario): Promise<void> {
    const { host } = scenario;
    host.beforeStore = () => {
      host.beforeStore = undefined;
      throw new Error("The disk is full");
    };
    await scenario.say("alice", "Keep me");
    const stored = await scenario.stored("Keep me");
    assert.equal(stored.id, host.offered[0]?.id, "The message came back with another ID");
  },

  async "moves on after a message is refused"(scenario): Promise<void> {
    const { host } = scenario;
    host.beforeStore = ({ text }) =>
      text === "Refuse me" ? { status: "refused", reason: "not-allowed" } : undefined;
    await scenario.say("bob", "Refuse me");
    await scenario.until("the message to be offered", () => host.offered.length > 0);
    await scenario.hear("alice", "Admit me");
  },
};

/** Undefined properties are fine, since they read the same after a round trip. */
function assertPlainData(value: unknown, path: string): void {
  if (value === undefined || value === null || ["string", "boolean"].includes(typeof value)) return;
  if (Number.isFinite(value)) return;
  const isPlain = Array.isArray(value) || [Object.prototype, null].includes(Object.getPrototypeOf(value));
  assert.ok(isPlain, `${path} does not survive JSON`);
  for (const [key, child] of Object.entries(value)) assertPlainData(child, `${path}.${key}`);
}
