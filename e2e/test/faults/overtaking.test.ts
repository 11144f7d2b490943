import { expect, test } from "vitest";
import { startWorld } from "./setup.ts";

test("a newcomer's later messages do not overtake the first one, whose contact did not fit on the disk", async () => {
  const { world, saboteur } = await startWorld();
  const victim = await saboteur.gateway();
  await victim.order({ type: "refuse", step: "INSERT INTO contacts in state.db" });
  const alice = world.user("telegram");
  for (const word of ["one", "two", "three"]) alice.say(word);
  await expect.poll(() => alice.chat.written.every(({ acknowledgedAt }) => acknowledgedAt)).toBe(true);
  await world.settle(saboteur.read, AbortSignal.timeout(15_000));

  expect((await victim.ready)?.stderr).toContain("SQLITE_FULL");
  expect((await world.verdict(saboteur.read)).violations).toEqual([]);
});
