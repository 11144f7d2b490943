import { setTimeout } from "node:timers/promises";
import { Prose } from "../../prose.ts";
import type { ChatAccount } from "../account.ts";
import type { Order } from "../saboteur/orders.ts";
import type { Saboteur } from "../saboteur/saboteur.ts";
import type { Victim } from "../saboteur/victim.ts";
import type { World } from "../world/world.ts";
import { PATIENCE_MS, STAGES, type StageName } from "./stages.ts";

/** Time for what follows a reply: its mark, and the sync of lazy commits. */
const AFTERMATH_MS = 300;

export interface SweepResult {
  /** Where the gateway died, in order. */
  points: string[];
  /** Points of the rehearsal that did not come again, since background work does not keep step. */
  missed: string[];
  /** From each relaunch to the end of the reply, where the message had been acknowledged and not answered. */
  recoveryMs: number[];
}

/**
 * Rehearses a stage to learn its points, and then plays it once for each, stopping the gateway there. A point
 * is found by its name and count, which other work beside it does not shift. `sampling` plays only a few.
 */
export async function sweep(
  world: World,
  saboteur: Saboteur,
  stage: StageName,
  sampling?: { seed: number; samples: number },
): Promise<SweepResult> {
  const result: SweepResult = { points: [], missed: [], recoveryMs: [] };

  async function play(before: Order, after: Order): Promise<Victim> {
    const victim = await saboteur.gateway();
    await victim.ready;
    const scene = await STAGES[stage](world, saboteur, victim);
    const over = new AbortController();
    void Promise.race([victim.ended, setTimeout(PATIENCE_MS, undefined, { ref: false })]).then(() =>
      over.abort(),
    );
    await victim.order(before);
    await scene.act(over.signal);
    await Promise.race([victim.ended, setTimeout(AFTERMATH_MS)]);
    await victim.order(after);

    const successor = await saboteur.gateway();
    await successor.ready;
    await world.settle(saboteur.read);
    await scene.finish?.(successor);
    await world.settle(saboteur.read);
    if (scene.chat && successor !== victim) result.recoveryMs.push(...recoveryTime(scene.chat, successor));
    return victim;
  }

  await warmUp(world, saboteur);
  const points = (await play({ type: "trace", isOn: true }, { type: "trace", isOn: false })).passed.splice(0);
  const all = points.map((named, index) => ({
    named,
    atPoint: points.slice(0, index + 1).filter((point) => point === named).length,
  }));
  const random = new Prose(sampling?.seed ?? 0);
  const chosen = sampling ? Array.from({ length: sampling.samples }, () => random.pick(all)) : all;
  for (const point of chosen) {
    const { diedAt } = await play({ type: "die", ...point }, { type: "die", atPoint: 0 });
    result[diedAt ? "points" : "missed"].push(point.named);
  }
  return result;
}

/** Keeps the work of starting and connecting out of the rehearsal. */
async function warmUp(world: World, saboteur: Saboteur): Promise<void> {
  await (await saboteur.gateway()).ready;
  world.user("whatsapp").say("Hello");
  await world.settle(saboteur.read);
  await setTimeout(AFTERMATH_MS);
}

function recoveryTime({ written, shown }: ChatAccount, { launchedAt }: Victim): number[] {
  const acknowledgedAt = written[0]?.acknowledgedAt ?? launchedAt;
  const answeredAt = shown.at(-1)?.at ?? launchedAt;
  return acknowledgedAt < launchedAt && answeredAt > launchedAt ? [answeredAt - launchedAt] : [];
}
