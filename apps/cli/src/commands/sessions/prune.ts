import type { PruneResult } from "@clawgate/gateway/admin";
import type { Command } from "commander";
import { connect } from "../../connect.ts";
import { agentOption, examples, type Format, formatOption } from "../../define.ts";
import { parseDuration } from "../../duration.ts";
import { counted, formatBytes } from "../../output/format.ts";
import { note, print, printJson } from "../../output/print.ts";
import { printTable } from "../../output/table.ts";
import { SESSION_COLUMNS } from "./list.ts";

interface Options {
  olderThan: number;
  dryRun?: boolean;
  agent?: string;
  format: Format;
}

const REASONS: Record<PruneResult["spared"][number]["reason"], string> = {
  pinned: "it is pinned",
  pending: "its chat is active",
  damaged: "some of it cannot be read",
};

export function sessionsPrune(parent: Command): void {
  parent
    .command("prune")
    .description("Delete sessions that have been idle, for good and without asking")
    .requiredOption(
      "--older-than <time>",
      "the time since the last activity, such as 12h, 30d or 2w",
      parseDuration,
    )
    .option("--dry-run", "show what would go, and change nothing")
    .addOption(agentOption())
    .addOption(formatOption())
    .addHelpText(
      "after",
      examples("sessions prune --older-than 30d --dry-run", "sessions prune --older-than 30d"),
    )
    .action(run);
}

async function run({ olderThan, dryRun, agent, format }: Options, command: Command): Promise<void> {
  const { admin, previewPrune, pruneSessions } = await connect(command);
  const result = await admin.run(dryRun ? previewPrune : pruneSessions, { olderThanMs: olderThan, agent });
  if (format === "json") return printJson(result);

  const { pruned, spared } = result;
  for (const { id, reason } of spared) note(`Kept ${id}: ${REASONS[reason]}.`);
  if (pruned.length > 0) await printTable(pruned, SESSION_COLUMNS);
  const bytes = formatBytes(pruned.reduce((sum, session) => sum + session.bytes, 0));
  await print(`${dryRun ? "Would prune" : "Pruned"} ${counted(pruned.length, "session")} (${bytes}).`);
}
