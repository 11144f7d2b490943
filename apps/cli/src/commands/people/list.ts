import type { PersonRow } from "@clawgate/gateway/admin";
import type { Command } from "commander";
import { connect } from "../../connect.ts";
import { examples, type Format, formatOption } from "../../define.ts";
import { type Columns, printListing } from "../../output/table.ts";

const COLUMNS: Columns<PersonRow> = {
  Person: ({ person, owner }) => (owner && person !== "owner" ? `${person} (owner)` : person),
  Contacts: ({ contacts }) => contacts.join(", ") || "none has written yet",
};

export function peopleList(parent: Command): void {
  parent
    .command("list")
    .description("List people and their contacts")
    .addOption(formatOption())
    .addHelpText("after", examples("people list"))
    .action(async ({ format }: { format: Format }, command: Command) => {
      const { admin, listPeople } = await connect(command);
      await printListing(format, await admin.run(listPeople, {}), COLUMNS, "Nobody has written yet.");
    });
}
