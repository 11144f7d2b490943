/** What the saboteur tells the probe, a line of JSON each on the gateway's stdin. */
export type Order =
  /**
   * Dies at the Nth point from now, or with 0 at none. A step has a point before it and one after it, and an
   * append has one in its middle too. With `named`, only the points of that name count.
   */
  | { type: "die"; atPoint: number; named?: string }
  /** Reports each point that it passes. */
  | { type: "trace"; isOn: boolean }
  /** Writes this share of the next append to a transcript, and dies. */
  | { type: "tear"; share: number }
  /** Refuses every Nth write for lack of room: all with 1, some as a nearly full disk does, and none with 0. */
  | { type: "disk"; refusesEvery: number }
  /** Refuses only the next step of this name for lack of room. */
  | { type: "refuse"; step: string }
  | { type: "clock"; aheadMs: number }
  | { type: "measure" };

export interface Measurement {
  /** After a full collection. */
  heapBytes: number;
  residentBytes: number;
  handles: number;
}

/** What the probe says on the gateway's stdout, after `REPORT`. Each order is answered with `done`. */
export type Report =
  { type: "done"; measurement?: Measurement } | { type: "dying" | "passed"; point: string };

export const REPORT = "probe: ";
export const CLOCK_VARIABLE = "PROBE_CLOCK_AHEAD_MS";
