import { lstatSync, readdirSync, type Stats, statSync } from "node:fs";
import { join } from "node:path";

/** Whatever else lies in the state folder, such as node_modules or a clone's .git, is not ours to judge. */
const OWN_NAMES =
  /^(openclaw(\.schema)?\.json|(state|index)\.db|admin-token|gateway\.json|writer\.lock|agents$)/;

export interface Entry {
  /** Relative to the state folder, with forward slashes. The folder itself is `.`. */
  file: string;
  path: string;
  stats: Stats;
}

/** The state folder, and all that Clawgate keeps in it. No link within it is followed. */
export function ownEntries(root: string): Entry[] {
  const stats = statSync(root, { throwIfNoEntry: false });
  if (!stats) return [];
  const names = readdirSync(root).filter((name) => OWN_NAMES.test(name));
  return [{ file: ".", path: root, stats }, ...names.flatMap((name) => entriesAt(root, name))];
}

function entriesAt(root: string, file: string): Entry[] {
  const path = join(root, file);
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (!stats) return [];
  const entry = { file, path, stats };
  if (!stats.isDirectory()) return [entry];
  try {
    return [entry, ...readdirSync(path).flatMap((name) => entriesAt(root, `${file}/${name}`))];
  } catch {
    // It is closed to us, which the check of its permissions reports.
    return [entry];
  }
}
