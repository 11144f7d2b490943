import type { Command } from "commander";
import { confirmOrStop } from "../../confirm.ts";
import { connect } from "../../connect.ts";
import { agentOption, examples } from "../../define.ts";
import { print } from "../../output/print.ts";

export function sessionsDelete(parent: Command): void {
  parent
    .command("delete")
    .description("Delete a session and its attachments for good")
    .argument("<id>", "the session")
    .option("-y, --yes", "do not ask, even in a terminal")
    .addOption(agentOption())
    .addHelpText("after", examples("sessions delete telegram:bot123:alice"))
    .action(async (id: string, { agent }: { agent?: string }, command: Command) => {
      const { admin, deleteSession } = await connect(command);
      if (process.stdin.isTTY) await confirmOrStop(command, `Delete ${id} for good?`);
      await admin.run(deleteSession, { id, agent });
      await print(`Deleted ${id}.`);
    });
}
