import type { PairingRequest } from "@clawgate/gateway/admin";
import type { Command } from "commander";
import { connect } from "../../connect.ts";
import { examples, type Format, formatOption } from "../../define.ts";
import { relativeTime } from "../../output/format.ts";
import { type Columns, printListing } from "../../output/table.ts";

const COLUMNS: Columns<PairingRequest> = {
  Code: (request) => request.code,
  Channel: (request) => request.channel,
  Account: (request) => request.account,
  Contact: (request) => request.contact,
  Asked: (request) => relativeTime(request.requestedAt),
  Name: (request) => request.displayName ?? "",
};

export function pairingList(parent: Command): void {
  parent
    .command("list")
    .description("List the strangers and groups that wait to be let in")
    .addOption(formatOption())
    .addHelpText("after", examples("pairing list"))
    .action(async ({ format }: { format: Format }, command: Command) => {
      const { admin, listPairing } = await connect(command);
      await printListing(format, await admin.run(listPairing, {}), COLUMNS, "Nobody is waiting.");
    });
}
