import type { Layout } from "@clawgate/core/local-store";
import { isIndexDamaged, isStateDamaged } from "@clawgate/core/local-store/examine";
import { attempt, type Diagnosis } from "./finding.ts";

const DAMAGED_STATE: Diagnosis = {
  check: "database",
  severity: "problem",
  file: "state.db",
  message:
    "It is damaged. Restore it from a backup, or stop the gateway and move it aside with its -wal file: " +
    "transcripts and memory stay, while approvals, links, logins and unsent replies are lost.",
};

const DAMAGED_INDEX: Diagnosis = {
  check: "index",
  severity: "problem",
  file: "index.db",
  message: "It is damaged.",
  fix: "Rebuild it from the transcripts.",
  repair: { type: "index" },
};

/** An index that is missing or behind is no fault: every use checks it against the transcripts. */
export async function checkDatabases(layout: Layout): Promise<Diagnosis[]> {
  return [
    ...(await attempt("database", "state.db", () => (isStateDamaged(layout) ? [DAMAGED_STATE] : []))),
    ...(await attempt("index", "index.db", () => (isIndexDamaged(layout) ? [DAMAGED_INDEX] : []))),
  ];
}
