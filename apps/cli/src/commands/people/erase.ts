import type { Command } from "commander";
import { confirmOrStop } from "../../confirm.ts";
import { connect } from "../../connect.ts";
import { examples } from "../../define.ts";
import { counted } from "../../output/format.ts";
import { note, print } from "../../output/print.ts";

export function peopleErase(parent: Command): void {
  parent
    .command("erase")
    .description("Erase everything about one person for good, on every channel that they are linked on")
    .argument("<name>", "a person, or one of their contacts such as telegram:bot123:alice")
    .option("-y, --yes", "do not ask")
    .addHelpText("after", examples("people erase telegram:bot123:alice --yes"))
    .action(run);
}

async function run(name: string, { yes }: { yes?: boolean }, command: Command): Promise<void> {
  const { admin, describePerson, erasePerson } = await connect(command);
  if (!yes) {
    const { contacts, sessions, groups } = await admin.run(describePerson, { name });
    const who = contacts.map(({ key }) => key).join(", ") || name;
    const what = `${counted(sessions.length, "session")}, their memory, and their messages in ${counted(groups.length, "group")}`;
    await confirmOrStop(command, `This erases ${who} for good: ${what}.`);
  }
  const { contacts, sessions, groupMessages, jobs } = await admin.run(erasePerson, { name });
  const parts = [
    counted(contacts, "contact"),
    counted(sessions, "session"),
    counted(groupMessages, "group message"),
  ];
  await print(`Erased ${name}: ${parts.join(", ")} and their memory.`);
  if (jobs > 0) note(`Removed ${counted(jobs, "cron job")} that named their chat.`);
}
