import type { JobRow } from "@clawgate/gateway/admin";
import type { Command } from "commander";
import { connect } from "../../connect.ts";
import { examples, type Format, formatOption } from "../../define.ts";
import { localTime, relativeTime } from "../../output/format.ts";
import { type Columns, printListing } from "../../output/table.ts";

const COLUMNS: Columns<JobRow> = {
  ID: (job) => job.id,
  Schedule: (job) => job.schedule,
  "Time Zone": (job) => job.timeZone,
  "Next Run": ({ nextRun }) => (nextRun ? `${localTime(nextRun)} (${relativeTime(nextRun)})` : "paused"),
  "Last Run": ({ lastRun }) => (lastRun ? `${lastRun.outcome}, ${relativeTime(lastRun.startedAt)}` : "-"),
  Command: (job) => (job.shell ? "(shell) " : "") + job.command,
};

export function cronList(parent: Command): void {
  parent
    .command("list")
    .description("List the jobs, with the next run of each")
    .addOption(formatOption())
    .addHelpText("after", examples("cron list"))
    .action(async ({ format }: { format: Format }, command: Command) => {
      const { admin, listJobs } = await connect(command);
      await printListing(format, await admin.run(listJobs, {}), COLUMNS, "No jobs yet.");
    });
}
