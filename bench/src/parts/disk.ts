import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { byTelegram, byWebChat, drive, USERS, withInstallation } from "../load.ts";
import { type Row, report } from "../measure.ts";

/** strace counts every sync, SQLite's own too, and can make each as slow as a cheap disk's. */
export async function measureDisk(): Promise<void> {
  if (spawnSync("strace", ["-V"]).error) {
    console.log("\nSyncs: install strace to measure them.");
    return;
  }
  const rows: Record<string, Row> = {};
  for (const [name, by] of Object.entries({ Telegram: byTelegram, WebChat: byWebChat })) {
    await withInstallation(async (home, mocks) => {
      const trace = join(home.home, "syncs");
      const syncs = "fsync,fdatasync";
      const slowly = ["-e", `trace=${syncs}`, "-e", `inject=${syncs}:delay_exit=10000`];
      const gateway = await home.start({
        wrapper: ["strace", "-D", "-f", "--seccomp-bpf", "-o", trace, ...slowly],
      });
      const count = (): number => readFileSync(trace, "utf8").match(/sync\(/g)?.length ?? 0;
      await drive(by(gateway, mocks), USERS, 10);
      for (const [users, turns] of [
        [1, 100],
        [USERS, 60],
      ] as const) {
        const before = count();
        const { turnsPerSecond, medianMs } = await drive(by(gateway, mocks), users, turns);
        rows[`${name}, ${users}`] = {
          "syncs/turn": (count() - before) / (users * turns),
          "turns/s": turnsPerSecond,
          "turn ms": medianMs,
        };
      }
    });
  }
  report("Where a sync takes 10 ms, by channel and users", rows);
}
