import type { Command } from "commander";
import { connect } from "../../connect.ts";
import { examples } from "../../define.ts";
import { note, print } from "../../output/print.ts";

export function pairingApprove(parent: Command): void {
  parent
    .command("approve")
    .description("Let a stranger or a group in")
    .argument("<code>", "the code from `pairing list`")
    .option("--as <person>", "link the contact to this person, and so to their memory")
    .option("--owner", "the contact is you")
    .addHelpText(
      "after",
      examples(
        "pairing approve K7M2QX9P",
        "pairing approve K7M2QX9P --owner",
        "pairing approve K7M2QX9P --as bob",
      ),
    )
    .action(async (code: string, options: { as?: string; owner?: boolean }, command: Command) => {
      const { admin, approvePairing } = await connect(command);
      const { contact, kind, person } = await admin.run(approvePairing, { code, ...options });
      await print(
        `Approved ${contact}${person === undefined ? "" : ` as ${person}`}. Their next message is answered.`,
      );
      if (kind === "person" && person === undefined) {
        note(`If this is you, share your memory with it: openclaw people link owner ${contact}`);
      }
    });
}
