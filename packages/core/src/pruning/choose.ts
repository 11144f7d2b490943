import type { LedgerLine } from "../books/ledger.ts";
import { parseSessionId } from "../routing/session-id.ts";
import type { SessionRef } from "../store/store.ts";

export type SpareReason = "pinned" | "pending" | "damaged";

interface Candidate extends SessionRef {
  pinned: boolean;
  damaged: number;
}

/** The chats that have a turn or a delivery pending. Which session a waiting message joins is not known yet. */
export function busyChats(lines: readonly LedgerLine[]): Set<string> {
  return new Set(lines.filter(({ state }) => state === "pending").map(({ contact }) => contact));
}

/** Why an old session stays. A line that cannot be read may be the newest, so it never counts as old. */
export function reasonToSpare(session: Candidate, busy: ReadonlySet<string>): SpareReason | undefined {
  if (session.pinned) return "pinned";
  if (session.damaged > 0) return "damaged";
  return busy.has(parseSessionId(session.id)?.contactKey ?? "") ? "pending" : undefined;
}
