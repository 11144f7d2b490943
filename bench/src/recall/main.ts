import { parseArgs } from "node:util";
import { type Datasets, readDatasets } from "./datasets.ts";
import { measureGateway } from "./gateway.ts";
import { measureQuality } from "./quality.ts";
import { measureIndexSpeed, measureRecallSpeed } from "./speed.ts";

const PARTS: Record<string, (datasets: Datasets) => Promise<void>> = {
  quality: measureQuality,
  gateway: measureGateway,
  speed: measureRecallSpeed,
  index: measureIndexSpeed,
};

const [folder, ...chosen] = parseArgs({ allowPositionals: true }).positionals;
if (folder === undefined || chosen.some((name) => !Object.hasOwn(PARTS, name))) {
  console.error(`Usage: node bench/dist/recall/main.js DATA_FOLDER [${Object.keys(PARTS).join("|")}]...`);
  console.error("docs/recall.md says what the folder holds.");
  process.exit(2);
}
const datasets = readDatasets(folder);
for (const name of chosen.length > 0 ? chosen : Object.keys(PARTS)) await PARTS[name]?.(datasets);
