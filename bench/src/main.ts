import { cpus, totalmem } from "node:os";
import { parseArgs } from "node:util";
import { measureCommands } from "./parts/commands.ts";
import { measureDisk } from "./parts/disk.ts";
import { measureGrowth } from "./parts/growth.ts";
import { measurePostgres } from "./parts/postgres.ts";
import { measureScale } from "./parts/scale.ts";
import { measureSockets } from "./parts/sockets.ts";
import { measureTurns } from "./parts/turns.ts";

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { upstream: { type: "string", multiple: true, default: [] }, "upstream-node": { type: "string" } },
});
const upstreams = values.upstream.map((folder) => ({
  folder,
  node: values["upstream-node"] ?? process.execPath,
}));

const PARTS: Record<string, () => Promise<void>> = {
  turns: () => measureTurns(upstreams),
  disk: measureDisk,
  scale: measureScale,
  commands: measureCommands,
  growth: measureGrowth,
  sockets: measureSockets,
  postgres: measurePostgres,
};

if (positionals.some((name) => !Object.hasOwn(PARTS, name))) {
  console.error(
    `Usage: pnpm bench [${Object.keys(PARTS).join("|")}]... [--upstream FOLDER --upstream-node PATH]`,
  );
  process.exit(2);
}
console.log(
  `${cpus().length} × ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GB, Node ${process.version}`,
);
for (const name of positionals.length > 0 ? positionals : Object.keys(PARTS)) await PARTS[name]?.();
