import type { Command } from "commander";
import { connect } from "../../connect.ts";
import { examples, type Register, wholeNumber } from "../../define.ts";
import { localTime, relativeTime } from "../../output/format.ts";
import { note, print } from "../../output/print.ts";
import { problemWithJob } from "./check-command.ts";

interface Options {
  tz?: string;
  timeout?: number;
  shell?: boolean;
}

/** `createProgram` makes the program that a job's command is tried against. */
export function cronAdd(createProgram: () => Command): Register {
  return (parent) => {
    parent
      .command("add")
      .description("Have the gateway run a command on a schedule")
      .argument("<schedule>", "five fields, or six with seconds first, in quotes")
      .argument("<command>", "an openclaw command, in quotes")
      .option("--tz <zone>", "the schedule's time zone, such as Asia/Shanghai (default: this machine's)")
      .option("--timeout <seconds>", "end a run after this long (default: 1800)", wholeNumber(1, 86_400))
      .option("--shell", "have a shell run the command, which may then be anything")
      .addHelpText(
        "after",
        examples(
          'cron add "0 0 * * 0" "openclaw sessions prune --older-than 30d"',
          `cron add "30 7 * * *" "openclaw ask --session telegram:bot123:alice 'Brief me on today'" --tz Asia/Shanghai`,
        ),
      )
      .action(async (schedule: string, line: string, options: Options, command: Command) => {
        const problem = options.shell ? undefined : await problemWithJob(createProgram(), line);
        if (problem !== undefined) command.error(`error: The job's command would not run. ${problem}`);
        await add(schedule, line, options, command);
      });
  };
}

async function add(
  schedule: string,
  line: string,
  { tz, timeout, shell }: Options,
  command: Command,
): Promise<void> {
  const { admin, addJob } = await connect(command);
  const { id, nextRun, gatewayRunning } = await admin.run(addJob, {
    schedule,
    command: line,
    shell,
    timeZone: tz ?? Intl.DateTimeFormat().resolvedOptions().timeZone,
    timeoutMs: timeout && timeout * 1000,
  });
  await print(`Added job ${id}. It runs next at ${localTime(nextRun)} (${relativeTime(nextRun)}).`);
  if (!gatewayRunning) note("warning: No gateway is running, and jobs run only while one does.");
}
