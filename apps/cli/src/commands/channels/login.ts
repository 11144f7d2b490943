import type { Update } from "@clawgate/gateway/admin";
import type { Command } from "commander";
import { type Connection, connect } from "../../connect.ts";
import { examples } from "../../define.ts";
import { note, print, write } from "../../output/print.ts";

interface Options {
  account?: string;
  phone?: string;
}

export function channelsLogin(parent: Command): void {
  parent
    .command("login")
    .description("Link an account, by QR code or by a code to type on the phone")
    .argument("<channel>", "such as whatsapp")
    .option("--account <name>", "which account. A new name is added to the config.")
    .option("--phone <number>", "show a code for this phone, in place of a QR code")
    .addHelpText(
      "after",
      examples(
        "channels login whatsapp --account myphone",
        'channels login whatsapp --phone "+86 138 0000 1111"',
      ),
    )
    .action(async (channel: string, options: Options, command: Command) =>
      login(await connect(command), channel, options),
    );
}

export async function login(
  { admin, loginChannel }: Connection,
  channel: string,
  { account, phone }: Options,
): Promise<void> {
  const { renderUnicodeCompact } = await import("uqr");
  function onUpdate(update: Update): void {
    if (update.type === "pairing-code") {
      note("On the phone, open Linked devices, choose to link with a phone number, and type this code:");
      void print(update.text);
    } else if (update.type === "qr-code") {
      note("On the phone, open Linked devices and scan this:");
      void write(`${draw(renderUnicodeCompact(update.text, { border: 2 }))}\n`);
    }
  }
  const linked = await admin.run(loginChannel, { channel, account, phoneNumber: phone }, { onUpdate });
  await print(`Linked ${linked.channel}:${linked.account}.`);
  if (!linked.gatewayRunning)
    note("Start the gateway now, so that the phone can finish its first sync: openclaw gateway");
}

/** The blocks are the light modules, so they are white on black whatever the terminal's own colours. */
function draw(qrCode: string): string {
  return process.stdout.isTTY ? qrCode.replace(/^.+$/gm, "\x1b[97;40m$&\x1b[0m") : qrCode;
}
