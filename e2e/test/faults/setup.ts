import { onTestFinished } from "vitest";
import { Saboteur, World } from "../../src/faults/index.ts";

export const SEED = 1;

export async function startWorld() {
  const world = await World.start(SEED);
  const saboteur = await Saboteur.install(world);
  onTestFinished(async () => {
    await saboteur.home.dispose();
    await world.close();
  });
  return { world, saboteur };
}
