import { expect, onTestFinished, test } from "vitest";
import { killAtRandom, Saboteur, sweep, World } from "../../src/faults/index.ts";

const SEED = 1;
/** Room for the harness to give up by itself, and say what is missing. */
const TIMEOUT_MS = 240_000;

async function start() {
  const world = await World.start(SEED);
  const saboteur = await Saboteur.install(world);
  onTestFinished(async () => {
    await saboteur.home.dispose();
    await world.close();
  });
  return { world, saboteur };
}

test("kills and other faults under load break no promise on any channel", {
  timeout: TIMEOUT_MS,
}, async () => {
  const { world, saboteur } = await start();
  await killAtRandom(world, saboteur, { seed: SEED, kills: 10 });

  const { violations, acknowledged } = await world.verdict(saboteur.read);
  expect(violations).toEqual([]);
  expect(saboteur.kills).toBe(10);
  expect(Math.min(...Object.values(acknowledged))).toBeGreaterThan(0);
});

test("nor does a stop in the middle of a turn, a compaction, /reset or prune", {
  timeout: TIMEOUT_MS,
}, async () => {
  const { world, saboteur } = await start();
  for (const stage of ["telegram", "compaction", "reset", "prune"] as const) {
    const { points } = await sweep(world, saboteur, stage, { seed: SEED, samples: 2 });
    expect(points, stage).not.toEqual([]);
  }
  expect((await world.verdict(saboteur.read)).violations).toEqual([]);
});
