import type { Command } from "commander";
import { connect } from "../connect.ts";
import { examples } from "../define.ts";
import { note, print } from "../output/print.ts";

export function dashboard(parent: Command): void {
  parent
    .command("dashboard")
    .description("Print a link to the dashboard that signs the owner in, for the chat page too")
    .option("--sign-out-others", "also end every earlier sign-in, as after losing a device")
    .addHelpText("after", examples("dashboard"))
    .action(async (options: { signOutOthers?: boolean }, command: Command) => {
      const { admin, createSignInLink } = await connect(command);
      const { link } = await admin.run(createSignInLink, options);
      await print(link);
      note("The link works once, for ten minutes.");
    });
}
