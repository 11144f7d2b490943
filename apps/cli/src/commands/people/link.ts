import type { Command } from "commander";
import { connect } from "../../connect.ts";
import { examples } from "../../define.ts";
import { print } from "../../output/print.ts";

export function peopleLink(parent: Command): void {
  parent
    .command("link")
    .description("Make contacts one person, and pool what each has saved")
    .argument("<person>", "a name of your choice, or owner for yourself")
    .argument("<contacts...>", "contacts such as telegram:bot123:alice")
    .addHelpText(
      "after",
      examples(
        "people link alice telegram:bot123:alice whatsapp:myphone:8613800001111",
        "people link owner telegram:bot123:me",
      ),
    )
    .action(async (name: string, names: string[], _options: object, command: Command) => {
      const { admin, linkPeople } = await connect(command);
      const { person, contacts } = await admin.run(linkPeople, { person: name, contacts: names });
      await print(`Linked ${contacts.join(", ")} to ${person}.`);
    });
}
