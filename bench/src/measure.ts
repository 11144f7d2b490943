import { readFileSync } from "node:fs";

const MS_PER_CLOCK_TICK = 10;

export type Row = Record<string, string | number>;

export function percentile(values: readonly number[], share: number): number {
  return (
    values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))] ??
    Number.NaN
  );
}

export function median(values: readonly number[]): number {
  return percentile(values, 0.5);
}

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

export async function repeat<Result>(
  times: number,
  work: (index: number) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  for (let index = 0; index < times; index++) results.push(await work(index));
  return results;
}

export async function medianMs(times: number, work: () => Promise<unknown>): Promise<number> {
  return median(await repeat(times, () => timed(work)));
}

/** Of a process and all that it has started. These two read Linux's /proc. */
export function residentMb(pid: number | undefined): number {
  return family(pid).reduce(
    (sum, each) => sum + Number(/VmRSS:\s+(\d+)/.exec(proc(each, "status"))?.[1] ?? 0) / 1024,
    0,
  );
}

export function cpuMs(pid: number | undefined): number {
  const ticks = (each: number): number[] =>
    proc(each, "stat")
      .replace(/^.*\) /, "")
      .split(" ")
      .slice(11, 15)
      .map(Number);
  return family(pid)
    .flatMap(ticks)
    .reduce((sum, count) => sum + count * MS_PER_CLOCK_TICK, 0);
}

function family(pid: number | undefined): number[] {
  if (pid === undefined) return [];
  return [pid, ...(proc(pid, `task/${pid}/children`).match(/\d+/g) ?? []).map(Number).flatMap(family)];
}

function proc(pid: number, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, "utf8");
  } catch {
    // It has just ended.
    return "";
  }
}

/** Numbers keep three significant digits. */
export function report(title: string, rows: Record<string, Row>): void {
  const rounded = (row: Row): Row =>
    Object.fromEntries(
      Object.entries(row).map(([name, value]) => [
        name,
        typeof value === "number" ? Number(value.toPrecision(3)) : value,
      ]),
    );
  console.log(`\n${title}`);
  console.table(Object.fromEntries(Object.entries(rows).map(([name, row]) => [name, rounded(row)])));
}
