import type { SessionStats } from "@clawgate/gateway/admin";
import type { Command } from "commander";
import { connect } from "../../connect.ts";
import { agentOption, examples, type Format, formatOption } from "../../define.ts";
import { counted, formatBytes, formatCount, formatUsd, localTime } from "../../output/format.ts";
import { print, printJson } from "../../output/print.ts";

export function sessionsStats(parent: Command): void {
  parent
    .command("stats")
    .description("Show how many sessions there are, and what they take and cost")
    .addOption(agentOption())
    .addOption(formatOption())
    .addHelpText("after", examples("sessions stats", "sessions stats --agent work-agent --format json"))
    .action(async ({ agent, format }: { agent?: string; format: Format }, command: Command) => {
      const { admin, sessionStats } = await connect(command);
      const stats = await admin.run(sessionStats, { agent });
      await (format === "json" ? printJson(stats) : print(summaryLines(stats).join("\n")));
    });
}

function summaryLines({ usage, storedTokens, oldestSession, ...stats }: SessionStats): string[] {
  const unpriced =
    usage.unpricedCalls > 0 ? `, and ${counted(usage.unpricedCalls, "call")} at an unknown price` : "";
  const cached = `${formatCount(usage.cachedTokens)} cached`;
  return [
    `Total sessions: ${stats.totalSessions}`,
    `Active (last 7 days): ${stats.activeSessions}`,
    `Disk usage: ${formatBytes(stats.bytes)}`,
    `Oldest session: ${oldestSession === null ? "none" : localTime(oldestSession).slice(0, 10)}`,
    `Messages: ${formatCount(stats.messages)}`,
    `Tokens in stored sessions: ${formatCount(storedTokens.input)} in, ${formatCount(storedTokens.output)} out`,
    `Tokens used: ${formatCount(usage.inputTokens)} in (${cached}), ${formatCount(usage.outputTokens)} out`,
    `Cost: ${formatUsd(usage.costUsd)}${unpriced}`,
  ];
}
