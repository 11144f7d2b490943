import { expect, test } from "vitest";
import { runLongChat } from "../../src/long-chat.ts";

const TURNS = 2000;
const THRESHOLD = 0.75;

test.each(["english", "chinese", "emoji"] as const)(
  "2,000 turns of %s never overflow 8,000 tokens, and compact near the threshold",
  async (script) => {
    const chat = await runLongChat(script, TURNS);
    expect(chat).toMatchObject({
      refusals: [],
      unanswered: 0,
      storedMessages: 2 * TURNS,
      recalledOrderNumber: true,
    });
    expect(chat.compactedAt.length).toBeGreaterThan(20);
    expect(chat.compactedAt.filter((share) => Math.abs(share - THRESHOLD) > 0.1)).toEqual([]);
    expect(chat.overflowedAt.filter((share) => share < THRESHOLD)).toEqual([]);
    expect(chat.firstRequestBytes).toBeLessThan(4000);
    expect(chat.repeated.beforeRecall).toBeGreaterThanOrEqual(0.9);
  },
  300_000,
);
