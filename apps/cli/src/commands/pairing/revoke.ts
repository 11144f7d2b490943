import type { Command } from "commander";
import { connect } from "../../connect.ts";
import { examples } from "../../define.ts";
import { print } from "../../output/print.ts";

export function pairingRevoke(parent: Command): void {
  parent
    .command("revoke")
    .description("Take an approval back, or turn a request down. The sessions stay.")
    .argument("<contact>", "a contact such as telegram:bot123:alice, or a request's code")
    .addHelpText("after", examples("pairing revoke telegram:bot123:alice"))
    .action(async (name: string, _options: object, command: Command) => {
      const { admin, revokePairing, OperatorError } = await connect(command);
      const results = await admin.run(revokePairing, { contact: name });
      const stillIn = results.filter(({ access }) => access === "admitted" || access === "open");
      for (const result of results) if (!stillIn.includes(result)) await print(`Revoked ${result.contact}.`);
      if (stillIn.length === 0) return;
      const contacts = stillIn.map(({ contact }) => contact).join(", ");
      throw new OperatorError(
        `${contacts} can still talk: as the owner, or by allowFrom, groups or dmPolicy in the config.`,
      );
    });
}
