import type { Command } from "commander";
import { connect } from "../../connect.ts";
import { examples } from "../../define.ts";
import { note, print } from "../../output/print.ts";

export function channelsLogout(parent: Command): void {
  parent
    .command("logout")
    .description("Erase an account's stored login. Its sessions stay.")
    .argument("<channel>", "such as whatsapp")
    .option("--account <name>", "which account")
    .addHelpText("after", examples("channels logout whatsapp --account myphone"))
    .action(async (channel: string, options: { account?: string }, command: Command) => {
      const { admin, logoutChannel } = await connect(command);
      const { account } = await admin.run(logoutChannel, { channel, ...options });
      await print(`Erased the login of ${channel}:${account}.`);
      if (channel === "whatsapp") note("Remove the device on the phone too, under Linked devices.");
    });
}
