/** What the saboteur tells the probe, a line of JSON each on the gateway's stdin. */
export type Order =
  /** Dies at the Nth point from now, or with 0 at none. A step has a point before it, and one after it. */
  | { type: "die"; atPoint: number }
  /** Writes this share of the next append to a transcript, and dies. */
  | { type: "tear"; share: number }
  | { type: "disk"; isFull: boolean }
  | { type: "clock"; aheadMs: number }
  | { type: "measure" };

export interface Measurement {
  /** After a full collection. */
  heapBytes: number;
  residentBytes: number;
  handles: number;
}

/** What the probe says on the gateway's stdout, after `REPORT`. Each order is answered with `done`. */
export type Report = { type: "done"; measurement?: Measurement } | { type: "dying"; point: string };

export const REPORT = "probe: ";
export const CLOCK_VARIABLE = "PROBE_CLOCK_AHEAD_MS";
