import { readFile } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import type { Command } from "commander";
import { connect } from "../connect.ts";
import { examples, type Format, formatOption } from "../define.ts";
import { neutralise, print, write } from "../output/print.ts";
import { printListing } from "../output/table.ts";

const PATH = "such as default/SOUL.md, default/MEMORY.md or default/people/bob/MEMORY.md";

export function documentsList(parent: Command): void {
  parent
    .command("list")
    .description("List the personas and memories")
    .addOption(formatOption())
    .addHelpText("after", examples("documents list"))
    .action(async ({ format }: { format: Format }, command: Command) => {
      const { admin, listDocuments } = await connect(command);
      await printListing(
        format,
        await admin.run(listDocuments, {}),
        { Path: (path) => path },
        "There are none yet.",
      );
    });
}

export function documentsShow(parent: Command): void {
  parent
    .command("show")
    .description("Print one")
    .argument("<path>", PATH)
    .addHelpText("after", examples("documents show default/SOUL.md"))
    .action(async (path: string, _options: object, command: Command) => {
      const { admin, readDocument } = await connect(command);
      const text = await admin.run(readDocument, { path });
      await write(process.stdout.isTTY ? neutralise(text) : text);
    });
}

export function documentsSet(parent: Command): void {
  parent
    .command("set")
    .description("Replace one with a file's text. An empty file deletes it.")
    .argument("<path>", PATH)
    .argument("<file>", "a UTF-8 file, or - for stdin")
    .addHelpText("after", examples("documents set default/SOUL.md ./SOUL.md"))
    .action(async (path: string, file: string, _options: object, command: Command) => {
      const { admin, writeDocument } = await connect(command);
      const { decodeUtf8 } = await import("@clawgate/core/local-store");
      const text = decodeUtf8(await (file === "-" ? buffer(process.stdin) : readFile(file)), file);
      await admin.run(writeDocument, { path, text });
      await print(`${text === "" ? "Deleted" : "Saved"} ${path}.`);
    });
}
