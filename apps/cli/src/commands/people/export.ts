import type { Command } from "commander";
import { connect } from "../../connect.ts";
import { examples } from "../../define.ts";
import { deliver } from "../../output/deliver.ts";

export function peopleExport(parent: Command): void {
  parent
    .command("export")
    .description("Write everything about one person as JSON, their messages in groups included")
    .argument("<name>", "a person, or one of their contacts such as telegram:bot123:alice")
    .option("-o, --output <file>", "write to this file, in place of stdout")
    .addHelpText("after", examples("people export telegram:bot123:alice --output alice.json"))
    .action(async (name: string, { output }: { output?: string }, command: Command) => {
      const connection = await connect(command);
      const { admin, describePerson, exportPerson } = connection;
      const dossier = await admin.run(describePerson, { name });
      await admin.reading((context) => deliver(connection, exportPerson(context, dossier), output));
    });
}
