import { type Diagnosis, firstFew } from "./finding.ts";
import type { Entry } from "./walk.ts";

const WRITTEN_IN_PLACE = /\.(jsonl|db|db-wal|db-shm|lock)$/;

export function checkPermissions(entries: readonly Entry[]): Diagnosis[] {
  const [root] = entries;
  // Windows has no such modes.
  if (!root || process.platform === "win32") return [];
  const real = entries.filter(({ stats }) => !stats.isSymbolicLink());
  const foreign = real.filter(({ stats }) => stats.uid !== root.stats.uid);
  const wrong = real.filter(
    (entry) => entry.stats.uid === root.stats.uid && modeOf(entry) !== wantedMode(entry),
  );

  const found: Diagnosis[] = [];
  if (foreign.length > 0) {
    const message =
      `These belong to another user than the state folder does: ${firstFew(foreign.map(({ file }) => file))}. ` +
      `Give them back with: sudo chown -R ${root.stats.uid} "${root.path}"`;
    found.push({ check: "permissions", severity: "problem", message });
  }
  if (wrong.length > 0) {
    const names = wrong.map(
      (entry) => `${entry === root ? "the state folder" : entry.file} (${modeOf(entry).toString(8)})`,
    );
    found.push({
      check: "permissions",
      severity: "problem",
      message: `These are open to other users, or closed to their owner: ${firstFew(names)}.`,
      fix: "Give them to their owner alone: 700 for folders, 600 for files.",
      repair: { type: "modes", modes: wrong.map((entry) => [entry.path, wantedMode(entry)]) },
    });
  }
  return found;
}

function modeOf({ stats }: Entry): number {
  return stats.mode & 0o777;
}

/** A config or a persona that was made read-only stays so. */
function wantedMode(entry: Entry): number {
  if (entry.stats.isDirectory()) return 0o700;
  return WRITTEN_IN_PLACE.test(entry.file) ? 0o600 : (modeOf(entry) & 0o200) | 0o400;
}
