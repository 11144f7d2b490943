import { openWriter } from "@clawgate/core/local-store";
import type { Installation } from "clawgate-e2e";
import { byTelegram, drive, latency, timeTurn, USERS, withInstallation } from "../load.ts";
import { median, type Row, repeat, report, residentMb, timed } from "../measure.ts";
import { seedCompacted, seedSessions } from "../seed.ts";

export async function measureScale(): Promise<void> {
  report("By sessions stored", { none: await withSessions(0), "100,000": await withSessions(100_000) });
  report("The first turn in a compacted session, in a warm gateway, by its messages", {
    "1,000": await withHistory(1000),
    "100,000": await withHistory(100_000),
  });
}

/** As a gateway that wrote these sessions would have left the index. */
export async function buildIndex(home: Installation): Promise<void> {
  const store = await openWriter(home.stateDir);
  await store?.index.update();
  await store?.close();
}

function withSessions(sessions: number): Promise<Row> {
  return withInstallation(async (home, mocks) => {
    seedSessions(home, sessions, 4);
    await buildIndex(home);
    const starts = await repeat(5, async () => {
      const started = performance.now();
      const gateway = await home.start();
      const ready = performance.now() - started;
      const firstTurn = await timeTurn(mocks.user());
      await gateway.stop();
      return { ready, firstTurn };
    });
    const target = byTelegram(await home.start(), mocks);
    await drive(target, USERS, 100);
    return {
      "ready ms": median(starts.map(({ ready }) => ready)),
      "then a first turn, ms": median(starts.map(({ firstTurn }) => firstTurn)),
      "turn ms": await latency(target),
      "turns/s": (await drive(target, USERS, 60)).turnsPerSecond,
      MB: residentMb(target.pid),
    };
  });
}

function withHistory(messages: number): Promise<Row> {
  const ids = [1, 2, 3, 4, 5];
  return withInstallation(async (home, mocks) => {
    for (const id of ids) seedCompacted(home, id, messages);
    await buildIndex(home);
    await drive(byTelegram(await home.start(), mocks), 5, 100);
    const users = ids.map((id) => mocks.user(id));
    const turns = (): Promise<number[]> =>
      repeat(users.length, (index) => timeTurn(users[index] ?? mocks.user()));
    const [first, later] = [await turns(), (await repeat(10, turns)).flat()];
    const reset = await timed(async () => users[0]?.ask("/reset"));
    return {
      "median ms": median(first),
      "slowest ms": Math.max(...first),
      "later turns, ms": median(later),
      "/reset ms": reset,
    };
  });
}
