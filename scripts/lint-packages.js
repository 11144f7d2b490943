// Runs publint on every package in one process. It reads `dist`, so build first.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { publint } from "publint";
import { formatMessage } from "publint/utils";

const root = join(import.meta.dirname, "..");

for (const parent of ["apps", "packages"]) {
  for (const entry of readdirSync(join(root, parent), { withFileTypes: true })) {
    if (!entry.isDirectory()) continue;
    const pkgDir = join(root, parent, entry.name);
    const { messages, pkg } = await publint({ pkgDir, pack: "pnpm", level: "warning" });
    for (const message of messages) console.error(`${pkg.name}: ${formatMessage(message, pkg)}`);
    if (messages.length > 0) process.exitCode = 1;
  }
}
