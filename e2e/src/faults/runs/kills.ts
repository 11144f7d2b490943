import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import { Prose } from "../../prose.ts";
import type { Saboteur } from "../saboteur/saboteur.ts";
import type { Victim } from "../saboteur/victim.ts";
import { Crowd } from "../world/crowd.ts";
import { Weather, worldTroubles } from "../world/weather.ts";
import type { World } from "../world/world.ts";

const LONGEST_LIFE_MS = 1200;
const WHATSAPP_WAIT_MS = 2000;
/** A restart mends what is stuck in memory, and would hide it. So now and then a gateway has to cope by itself. */
const KILLS_BETWEEN_RESTS = 100;
const TROUBLE_BEFORE_REST_MS = 3000;

export interface KillOptions {
  seed: number;
  kills: number;
  onProgress?(this: void, kills: number): void;
}

/** Kills the gateway under load, among other troubles. Resolves to how often each of those struck. */
export async function killAtRandom(
  world: World,
  saboteur: Saboteur,
  { seed, kills, onProgress }: KillOptions,
): Promise<Record<string, number>> {
  const random = new Prose(seed);
  const crowd = new Crowd(world, { seed: seed + 1, chatsPerChannel: 4, everyMs: 80, messagesPerChat: 80 });
  const local = saboteur.troubles();
  const weathers = [
    new Weather(worldTroubles(world), { seed: seed + 2, everyMs: 700 }),
    new Weather(local, { seed: seed + 3, everyMs: 1700 }),
  ];
  const parts = [crowd, ...weathers];

  for (let done = 0; done < kills; ) {
    for (const part of parts) part.start();
    do {
      await harm(await saboteur.gateway(), world, random);
      await saboteur.kill();
      done++;
      onProgress?.(done);
    } while (done < kills && done % KILLS_BETWEEN_RESTS !== 0);

    await (await saboteur.gateway()).ready;
    await setTimeout(TROUBLE_BEFORE_REST_MS);
    for (const part of parts) part.stop();
    if (!(await world.settle(saboteur.read))) break;
  }
  return Object.assign({}, ...weathers.map(({ counts }) => counts));
}

/** Resolves when the gateway has died, or is due to be killed. */
async function harm(victim: Victim, { whatsapp }: World, random: Prose): Promise<void> {
  const way = random.pick([
    "early",
    "tear",
    "step",
    "step",
    "step",
    "any",
    "any",
    "any",
    "any",
    "any",
  ] as const);
  const lifeMs = random.below(LONGEST_LIFE_MS);
  if (way !== "early") await victim.ready;
  // WhatsApp is the last to connect, and on a busy machine most lives would end before it took part.
  if (way !== "early" && random.below(4) > 0) {
    const signal = AbortSignal.timeout(WHATSAPP_WAIT_MS);
    await once(whatsapp.fake.events, "acknowledged", { signal }).catch(() => {});
  }
  await Promise.race([victim.ended, setTimeout(lifeMs)]);
  if (way === "tear") await victim.order({ type: "tear", share: (1 + random.below(100)) / 100 });
  else if (way === "step") await victim.order({ type: "die", atPoint: 1 + random.below(40) });
  else return;
  await Promise.race([victim.ended, setTimeout(LONGEST_LIFE_MS)]);
}
