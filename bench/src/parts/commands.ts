import { spawnSync } from "node:child_process";
import { rmSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { openReader } from "@clawgate/core/local-store";
import type { Installation } from "clawgate-e2e";
import { byTelegram, drive, timeTurn, withInstallation } from "../load.ts";
import { median, medianMs, percentile, type Row, report, timed } from "../measure.ts";
import type { Mocks } from "../mocks.ts";
import { seedSessions } from "../seed.ts";
import { buildIndex } from "./scale.ts";

const SESSIONS = 10_000;
const MESSAGES_EACH = 100;

const COMMANDS = [
  "--help",
  "sessions list --limit 50",
  "sessions stats",
  "sessions history --limit 20",
  "sessions history telegram:bot:7 --limit 20",
  "sessions search ZX42.",
  "sessions search 苏州",
  "sessions search nowhere",
  "status",
];

export async function measureCommands(): Promise<void> {
  await withInstallation(async (home, mocks) => {
    seedSessions(home, SESSIONS, MESSAGES_EACH);
    await buildIndex(home);
    const rows: Record<string, Row> = {
      "(node alone)": {
        "no gateway": await medianMs(7, async () => spawnSync(process.execPath, ["-e", ""], { env: {} })),
      },
    };
    const time = (command: string): Promise<number> => medianMs(7, () => home.run(...command.split(" ")));
    for (const command of COMMANDS) rows[command] = { "no gateway": await time(command) };
    const gateway = await home.start();
    await setTimeout(2000);
    for (const command of COMMANDS)
      rows[command] = { ...rows[command], "beside a gateway": await time(command) };
    report("Commands, in ms, with 10,000 sessions that hold a million messages", rows);

    await gateway.stop();
    for (const suffix of ["", "-wal", "-shm"]) rmSync(home.path(`index.db${suffix}`), { force: true });
    const restarted = await home.start();
    const rebuild = await whileTurnsGoOn(mocks, () => untilIndexed(home));
    await drive(byTelegram(restarted, mocks), 1, 10);
    const prune = await whileTurnsGoOn(mocks, () => home.run("sessions", "prune", "--older-than", "0.1h"));
    report("While one user writes ten times a second", {
      "Rebuilding the index": rebuild,
      "Pruning all 10,000": prune,
    });
  });
}

async function whileTurnsGoOn(mocks: Mocks, work: () => Promise<unknown>): Promise<Row> {
  const user = mocks.user();
  await timeTurn(user);
  const turns: number[] = [];
  let took: number | undefined;
  const working = timed(work).then((ms) => {
    took = ms;
  });
  while (took === undefined) {
    turns.push(await timeTurn(user));
    await Promise.race([working, setTimeout(100)]);
  }
  return { seconds: took / 1000, "median turn, ms": median(turns), "slowest turn, ms": percentile(turns, 1) };
}

/** Asks index.db itself, since every command gives the right answer with or without it. */
async function untilIndexed(home: Installation): Promise<void> {
  const store = await openReader(home.stateDir);
  try {
    await setTimeout(1000);
    await store.database
      .query({ text: "ATTACH ? AS derived", values: [home.path("index.db")] })
      .catch(() => {});
    const text = "SELECT 1 FROM derived.sessions WHERE filtered = bytes LIMIT 1 OFFSET ?";
    while ((await store.database.query({ text, values: [SESSIONS - 1] })).length === 0) await setTimeout(250);
  } finally {
    await store.close();
  }
}
