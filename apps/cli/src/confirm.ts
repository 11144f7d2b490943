import type { Command } from "commander";
import { neutralise } from "./output/print.ts";

/** Asks before something is destroyed. Where nobody can answer, `--yes` has to. */
export async function confirmOrStop(command: Command, question: string): Promise<void> {
  if (command.opts<{ yes?: boolean }>().yes) return;
  if (!process.stdin.isTTY) command.error(`error: ${neutralise(question)} Add --yes to confirm.`);
  const { confirm } = await import("@clack/prompts");
  const answer = await confirm({
    message: neutralise(question),
    initialValue: false,
    output: process.stderr,
  });
  if (answer === true) return;
  const { OperatorError } = await import("@clawgate/gateway/admin");
  throw new OperatorError("Nothing was changed.");
}
