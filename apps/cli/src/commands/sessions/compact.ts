import type { Command } from "commander";
import { connect } from "../../connect.ts";
import { agentOption, examples } from "../../define.ts";
import { counted } from "../../output/format.ts";
import { note, print } from "../../output/print.ts";

export function sessionsCompact(parent: Command): void {
  parent
    .command("compact")
    .description("Summarise a session's older messages now")
    .argument("<id>", "the session")
    .option("--focus <text>", "what the summary should give most room to")
    .addOption(agentOption())
    .addHelpText("after", examples("sessions compact telegram:bot123:alice"))
    .action(async (id: string, options: { agent?: string; focus?: string }, command: Command) => {
      const { admin, compactSession } = await connect(command);
      note("Summarising…");
      const { session, messages } = await admin.run(compactSession, { id, ...options });
      await print(
        messages === 0
          ? `Nothing to compact: only recent messages are in the context of ${session}.`
          : `Compacted ${counted(messages, "message")} of ${session}.`,
      );
    });
}
