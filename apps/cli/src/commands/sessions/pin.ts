import type { Command } from "commander";
import { connect } from "../../connect.ts";
import { agentOption, examples, type Register } from "../../define.ts";
import { print } from "../../output/print.ts";

export const sessionsPin = pinCommand("pin", "Keep a session from being pruned or deleted");
export const sessionsUnpin = pinCommand("unpin", "Let a pinned session be pruned again");

function pinCommand(name: "pin" | "unpin", description: string): Register {
  return (parent) => {
    parent
      .command(name)
      .description(description)
      .argument("<id>", "the session")
      .addOption(agentOption())
      .addHelpText("after", examples(`sessions ${name} telegram:bot123:alice`))
      .action(async (id: string, { agent }: { agent?: string }, command: Command) => {
        const { admin, pinSession } = await connect(command);
        await admin.run(pinSession, { id, agent, pinned: name === "pin" });
        await print(`${name === "pin" ? "Pinned" : "Unpinned"} ${id}.`);
      });
  };
}
