import type { ChannelsReport } from "@clawgate/gateway/admin";
import type { Command } from "commander";
import { connect } from "../../connect.ts";
import { examples, type Format, formatOption } from "../../define.ts";
import { relativeTime } from "../../output/format.ts";
import { note } from "../../output/print.ts";
import { type Columns, printListing } from "../../output/table.ts";

export const CHANNEL_COLUMNS: Columns<ChannelsReport["accounts"][number]> = {
  Channel: (row) => row.channel,
  Account: (row) => row.account,
  State: (row) => row.state,
  "Last Success": ({ lastSuccess }) => (lastSuccess ? relativeTime(lastSuccess) : "-"),
  "Last Error": ({ lastError }) => (lastError ? `${relativeTime(lastError.at)}: ${lastError.message}` : "-"),
};

export function channelsStatus(parent: Command): void {
  parent
    .command("status")
    .description("Show each account's connection, last success and last error")
    .addOption(formatOption())
    .addHelpText("after", examples("channels status"))
    .action(async ({ format }: { format: Format }, command: Command) => {
      const { admin, channelStatus } = await connect(command);
      const { gatewayRunning, accounts } = await admin.run(channelStatus, {});
      await printListing(format, accounts, CHANNEL_COLUMNS, "No channel is on.");
      if (!gatewayRunning) note("No gateway is running.");
    });
}
