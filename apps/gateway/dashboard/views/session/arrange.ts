import type { TranscriptRecord } from "@clawgate/gateway/admin";

export interface Line {
  /** Its place in the file. It stays the same as more records are loaded. */
  index: number;
  record: TranscriptRecord;
  /** `cut-above` is a summary whose last covered record comes before all that is loaded. */
  kind: "message" | "cut" | "cut-above";
}

/** A summary is appended some messages after the last one that it covers. This moves each up to its cut. */
export function arrange(records: readonly TranscriptRecord[], firstIndex: number): Line[] {
  const above: Line[] = [];
  const groups: Line[][] = [];
  const groupOf = new Map<string | undefined, Line[]>();
  for (const [offset, record] of records.entries()) {
    const index = firstIndex + offset;
    const isSummary = record.role === "system" && record.kind === "summary";
    if (isSummary && record.covers !== undefined) {
      const covered = groupOf.get(record.covers);
      (covered ?? above).push({ index, record, kind: covered ? "cut" : "cut-above" });
    } else {
      const group: Line[] = [{ index, record, kind: isSummary ? "cut" : "message" }];
      groups.push(group);
      groupOf.set(record.id, group);
    }
  }
  return [...above, ...groups.flat()];
}
