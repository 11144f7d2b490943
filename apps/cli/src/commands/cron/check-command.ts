import type { Command } from "commander";

/** These need a person, never end, or would let a job make jobs. */
const NOT_FOR_JOBS = /^(gateway|onboard|chat|dashboard|restore|cron (add|run)|channels login)$/;

class Parsed extends Error {
  constructor(readonly command: Command) {
    super();
  }
}

/** Parses a job's command as far as its action, and does not run that. */
export async function problemWithJob(program: Command, line: string): Promise<string | undefined> {
  const { openclawArguments } = await import("@clawgate/gateway/cron");
  let complaint = "";
  for (const command of withSubcommands(program)) {
    command.configureOutput({
      writeOut: () => {},
      writeErr: () => {},
      outputError: (text) => (complaint += text),
    });
  }
  program.hook("preAction", (_program, command) => {
    throw new Parsed(command);
  });
  try {
    await program.parseAsync(openclawArguments(line), { from: "user" });
  } catch (error) {
    if (error instanceof Parsed) return problemWithParsed(error.command);
    if (!(error instanceof Error) || error.name !== "CommanderError")
      complaint = error instanceof Error ? error.message : "";
  }
  return (
    complaint.replace(/^error: (.)/, (_, letter: string) => letter.toUpperCase()).trim() ||
    "It names nothing to do."
  );
}

function problemWithParsed(command: Command): string | undefined {
  const name = [command.parent?.parent ? command.parent.name() : "", command.name()].join(" ").trim();
  const { stateDir, follow } = command.optsWithGlobals();
  if (stateDir !== undefined)
    return "A job runs on the state folder that it is added to, so leave out --state-dir.";
  return NOT_FOR_JOBS.test(name) || follow
    ? `\`openclaw ${name}${follow ? " --follow" : ""}\` cannot be a job.`
    : undefined;
}

function withSubcommands(command: Command): Command[] {
  return [command, ...command.commands.flatMap(withSubcommands)];
}
