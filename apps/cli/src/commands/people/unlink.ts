import type { Command } from "commander";
import { connect } from "../../connect.ts";
import { examples } from "../../define.ts";
import { print } from "../../output/print.ts";

export function peopleUnlink(parent: Command): void {
  parent
    .command("unlink")
    .description("Make a contact a person of their own again, with a blank memory")
    .argument("<contact>", "a contact such as telegram:bot123:alice")
    .addHelpText("after", examples("people unlink telegram:bot123:alice"))
    .action(async (name: string, _options: object, command: Command) => {
      const { admin, unlinkPeople } = await connect(command);
      for (const { contact, person } of await admin.run(unlinkPeople, { contact: name })) {
        await print(`Unlinked ${contact}. The shared memory stays with ${person}.`);
      }
    });
}
