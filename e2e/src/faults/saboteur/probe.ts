// Loaded into the gateway with `--import`, so that the product itself has no fault points.
import { readdirSync, writeSync } from "node:fs";
import { createInterface } from "node:readline";
import { CLOCK_VARIABLE, type Measurement, type Order, REPORT, type Report } from "./orders.ts";
import { type Step, type StepWatcher, watchFiles, watchSqlite } from "./steps.ts";

let pointsLeft = 0;
let fatalName: string | undefined;
let isTracing = false;
let tearAt: number | undefined;
let refusesEvery = 0;
let writes = 0;
const toRefuse = new Set<string>();
let clockAheadMs = Number(process.env[CLOCK_VARIABLE] ?? 0);

function report(news: Report): void {
  writeSync(process.stdout.fd, `${REPORT}${JSON.stringify(news)}\n`);
}

function isFatal(point: string): boolean {
  if (isTracing) report({ type: "passed", point });
  return (fatalName ?? point) === point && --pointsLeft === 0;
}

function lacksRoom({ name, otherNames = [] }: Step): boolean {
  const isOrdered = [name, ...otherNames].some((each) => toRefuse.delete(each));
  return isOrdered || (refusesEvery > 0 && ++writes % refusesEvery === 0);
}

function die(point: string): void {
  report({ type: "dying", point });
  process.kill(process.pid, "SIGKILL");
}

const watcher: StepWatcher = {
  before(step) {
    const { name, whenFull, writePart } = step;
    if (isFatal(`before ${name}`)) die(`before ${name}`);
    if (whenFull && lacksRoom(step)) {
      // A real disk takes what still fits.
      writePart?.(0.5);
      throw Object.assign(new Error(`${whenFull}: the disk is full`), { code: whenFull });
    }
    if (writePart && (isFatal(`during ${name}`) || tearAt !== undefined)) {
      writePart(tearAt ?? 0.5);
      die(`during ${name}`);
    }
  },
  after({ name }) {
    if (isFatal(`after ${name}`)) die(`after ${name}`);
  },
};

function measure(): Measurement {
  globalThis.gc?.();
  const { heapUsed, rss } = process.memoryUsage();
  return { heapBytes: heapUsed, residentBytes: rss, handles: readdirSync("/dev/fd").length };
}

function obey(order: Order): void {
  if (order.type === "die") [pointsLeft, fatalName] = [order.atPoint, order.named];
  if (order.type === "trace") isTracing = order.isOn;
  if (order.type === "tear") tearAt = order.share;
  if (order.type === "disk") refusesEvery = order.refusesEvery;
  if (order.type === "refuse") toRefuse.add(order.step);
  if (order.type === "clock") clockAheadMs = order.aheadMs;
  report({ type: "done", measurement: order.type === "measure" ? measure() : undefined });
}

const realNow = Date.now;
Date.now = (): number => realNow() + clockAheadMs;
globalThis.Date = new Proxy(Date, {
  construct: (target, values, derived) =>
    Reflect.construct(target, values.length > 0 ? values : [Date.now()], derived),
});

watchFiles(watcher);
watchSqlite(watcher);
createInterface({ input: process.stdin })
  .on("line", (line) => obey(JSON.parse(line)))
  // The harness is gone, and nobody else would stop this process.
  .on("close", () => process.exit(1));
