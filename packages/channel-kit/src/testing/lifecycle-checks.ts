import assert from "node:assert/strict";
import { inspect } from "node:util";
import type { Checks } from "./scenario.ts";

export const lifecycleChecks: Checks = {
  async "keeps running until it is aborted, and then resolves"(scenario): Promise<void> {
    await scenario.hear("alice", "Hello");
    const reconnected = scenario.host.logs.some((entry) => entry.message === "Channel will reconnect");
    assert.ok(!reconnected, "run ended although nothing went wrong");
    await scenario.stop();
    assert.equal(scenario.runOutcome, "resolved", "run must resolve, not reject, when its signal aborts");
  },

  async "carries on after the connection drops"(scenario): Promise<void> {
    if (!scenario.platform.dropConnection) return;
    await scenario.hear("alice", "Before");
    await scenario.platform.dropConnection();
    const { address } = await scenario.hear("alice", "After");
    await scenario.send(address, "Still here");
    assert.deepEqual(await scenario.screenOf("alice", address), ["Still here"]);
    assert.equal(scenario.host.messages.length, 2, "A message came back with another ID");
  },

  async "knows senders and addresses again after a restart"(scenario): Promise<void> {
    const before = await scenario.hear("alice", "Before");
    await scenario.stop();
    await scenario.start();
    const after = await scenario.hear("alice", "After");
    assert.equal(after.sender.ids[0], before.sender.ids[0], "The sender's preferred ID changed");
    assert.equal(scenario.host.messages.length, 2, "A message came back with another ID");
    await scenario.send(before.address, "Sorry for the wait");
    assert.deepEqual(await scenario.screenOf("alice", after.address), ["Sorry for the wait"]);
  },

  async "logs neither messages nor secrets, even when things go wrong"(scenario): Promise<void> {
    const { platform, host } = scenario;
    host.beforeStore = () => {
      host.beforeStore = undefined;
      throw new Error("The disk is full");
    };
    const { address } = await scenario.hear("alice", "A private question");
    await scenario.send(address, "A private answer");
    await platform.dropConnection?.();
    await scenario.hear("alice", "A private afterthought");
    await scenario.stop();

    const logged = inspect(host.logs, { depth: null, maxArrayLength: null, maxStringLength: null });
    assert.ok(!logged.includes("A private"), "The text of a message was logged");
    for (const secret of platform.secrets ?? []) assert.ok(!logged.includes(secret), "A secret was logged");
  },
};
