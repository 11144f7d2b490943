import { parseArgs } from "node:util";
import { killAtRandom } from "./runs/kills.ts";
import { growing, soak } from "./runs/soak.ts";
import { STAGES, type StageName } from "./runs/stages.ts";
import { sweep } from "./runs/sweep.ts";
import { Saboteur } from "./saboteur/saboteur.ts";
import { World } from "./world/world.ts";

const USAGE = `Usage: pnpm faults [--kills N] [--sweep] [--soak MINUTES] [--seed N]

  --kills N        kill the gateway N times under load, among other faults
  --sweep          stop it at each step of a message, a compaction, /reset and prune
  --soak MINUTES   keep it under a steady load, and watch its memory, handles and databases
  --seed N         chooses the load and the faults (default 1)

With none of the first three, it kills 50 times. After a failure, the state folder is kept.`;

const MAX_PRINTED_VIOLATIONS = 50;

function readOptions(): { seed: number; kills: number; sweeps: boolean; minutes: number } {
  const number = { type: "string" } as const;
  try {
    const options = { kills: number, soak: number, seed: number, sweep: { type: "boolean" } } as const;
    const { values } = parseArgs({ options });
    const { seed = "1", soak = "0", sweep = false, kills = sweep || values.soak ? "0" : "50" } = values;
    const bad = [seed, soak, kills].find((text) => !/^\d+$/.test(text));
    if (bad !== undefined) throw new Error(`"${bad}" is not a whole number.`);
    return { seed: Number(seed), kills: Number(kills), sweeps: sweep, minutes: Number(soak) };
  } catch (error) {
    console.error(`${(error as Error).message}\n\n${USAGE}`);
    process.exit(2);
  }
}

const { seed, kills, sweeps, minutes } = readOptions();
const world = await World.start(seed);
const saboteur = await Saboteur.install(world);
const failures: string[] = [];
console.error(`Seed ${seed}, in ${saboteur.home.stateDir}`);

for (const stage of sweeps ? (Object.keys(STAGES) as StageName[]) : []) {
  const { points, missed, recoveryMs } = await sweep(world, saboteur, stage);
  console.log(`\n${stage}: stopped at ${points.length} points\n  ${points.join("\n  ")}`);
  if (missed.length > 0) console.log(`Not reached a second time:\n  ${missed.join("\n  ")}`);
  const sorted = recoveryMs.map(Math.round).sort((a, b) => a - b);
  if (sorted.length === 0) continue;
  const [median, slowest] = [sorted[Math.floor(sorted.length / 2)], sorted.at(-1)];
  console.log(
    `${sorted.length} interrupted turns, from relaunch to reply: median ${median} ms, slowest ${slowest} ms`,
  );
}
if (kills > 0) {
  const onProgress = (done: number): void => (done % 50 === 0 ? console.error(`${done} kills`) : undefined);
  console.table(await killAtRandom(world, saboteur, { seed, kills, onProgress }));
}
if (minutes > 0) {
  const samples = await soak(world, saboteur, {
    seed,
    minutes,
    onSample: (sample) => console.error(JSON.stringify(sample)),
  });
  console.table(samples);
  failures.push(...growing(samples).map((name) => `grew: ${name}`));
}

const { violations, ...counts } = await world.verdict(saboteur.read);
console.log({ kills: saboteur.kills, deaths: saboteur.deaths, chats: world.account.chats.length, ...counts });
await saboteur.kill();
await world.close();

failures.push(...violations.map(({ kind, chat = "-", detail }) => `${kind}: ${chat}: ${detail}`));
console.log([`${failures.length} violations`, ...failures.slice(0, MAX_PRINTED_VIOLATIONS)].join("\n"));
if (failures.length === 0) await saboteur.home.dispose();
else process.exitCode = 1;
