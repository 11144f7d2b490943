import { z } from "zod";
import { sumUsage, type UsageTotals } from "../books/usage.ts";
import { DAY, isoTime } from "../support/time.ts";
import { readOperation } from "./operation.ts";
import { type SessionOverview, sessionOverviews } from "./session-facts.ts";

const ACTIVE_DAYS = 7;

export interface SessionStats {
  totalSessions: number;
  /** In the last seven days. */
  activeSessions: number;
  messages: number;
  bytes: number;
  /** The time of the oldest record. Null where there are no sessions. */
  oldestSession: string | null;
  /** What the stored replies and summaries say they took. */
  storedTokens: { input: number; output: number };
  /** Every model call that this installation has made, for erased sessions too. */
  usage: UsageTotals;
}

export const sessionStats = readOperation({
  name: "sessions.stats",
  input: z.strictObject({ agent: z.string().optional() }),
  async run(context, { agent }): Promise<SessionStats> {
    const sessions = await sessionOverviews(context, agent);
    const sum = (pick: (session: SessionOverview) => number): number =>
      sessions.reduce((total, session) => total + pick(session), 0);
    const activeSince = Date.now() - ACTIVE_DAYS * DAY;
    const oldest = sessions.reduce((time, { firstAt }) => Math.min(time, firstAt), Number.POSITIVE_INFINITY);
    return {
      totalSessions: sessions.length,
      activeSessions: sessions.filter(({ activeAt }) => activeAt >= activeSince).length,
      messages: sum(({ messages }) => messages),
      bytes: sum(({ bytes }) => bytes),
      oldestSession: sessions.length > 0 ? isoTime(oldest) : null,
      storedTokens: {
        input: sum(({ inputTokens }) => inputTokens),
        output: sum(({ outputTokens }) => outputTokens),
      },
      usage: sumUsage(await context.books.usage.by("agent", { agent })),
    };
  },
});
