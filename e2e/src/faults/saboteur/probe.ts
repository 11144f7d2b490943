// Loaded into the gateway with `--import`, so that the product itself has no fault points.
import { readdirSync, writeSync } from "node:fs";
import { createInterface } from "node:readline";
import { CLOCK_VARIABLE, type Measurement, type Order, REPORT, type Report } from "./orders.ts";
import { type StepWatcher, watchFiles, watchSqlite } from "./steps.ts";

let pointsLeft = 0;
let tearAt: number | undefined;
let isDiskFull = false;
let clockAheadMs = Number(process.env[CLOCK_VARIABLE] ?? 0);

function report(news: Report): void {
  writeSync(process.stdout.fd, `${REPORT}${JSON.stringify(news)}\n`);
}

function die(point: string): void {
  report({ type: "dying", point });
  process.kill(process.pid, "SIGKILL");
}

const watcher: StepWatcher = {
  before(step) {
    if (--pointsLeft === 0) die(`before ${step.name}`);
    if (isDiskFull && step.whenFull) {
      // A real disk takes what still fits.
      step.writePart?.(0.5);
      throw Object.assign(new Error(`${step.whenFull}: the disk is full`), { code: step.whenFull });
    }
    if (step.writePart && (--pointsLeft === 0 || tearAt !== undefined)) {
      step.writePart(tearAt ?? 0.5);
      die(`during ${step.name}`);
    }
  },
  after(step) {
    if (--pointsLeft === 0) die(`after ${step.name}`);
  },
};

function measure(): Measurement {
  globalThis.gc?.();
  const { heapUsed, rss } = process.memoryUsage();
  return { heapBytes: heapUsed, residentBytes: rss, handles: readdirSync("/dev/fd").length };
}

function obey(order: Order): void {
  if (order.type === "die") pointsLeft = order.atPoint;
  if (order.type === "tear") tearAt = order.share;
  if (order.type === "disk") isDiskFull = order.isFull;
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
