import { expect, test } from "vitest";
import { STAGES } from "../../src/faults/index.ts";
import { startWorld } from "./setup.ts";

test("a prune that was killed after its last transcript went is finished by the next one", async () => {
  const { world, saboteur } = await startWorld();
  const victim = await saboteur.gateway();
  const scene = await STAGES.prune(world, saboteur, victim);
  await victim.order({ type: "die", named: "after delete transcript", atPoint: 2 });
  await scene.act(AbortSignal.timeout(15_000));
  expect(victim.diedAt).toBe("after delete transcript");

  await scene.finish?.(await saboteur.gateway());
  expect(world.account.violations).toEqual([]);
});
