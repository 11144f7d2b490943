import type { ExportFormatName } from "@clawgate/gateway/export";
import { type Command, Option } from "commander";
import { connect } from "../../connect.ts";
import { agentOption, examples } from "../../define.ts";
import { deliver } from "../../output/deliver.ts";
import { counted } from "../../output/format.ts";
import { note } from "../../output/print.ts";

interface Options {
  agent?: string;
  output?: string;
  format?: ExportFormatName | "md";
}

export function sessionsExport(parent: Command): void {
  parent
    .command("export")
    .description("Write a whole session as JSON, Markdown or one HTML page")
    .argument("[id]", "the session (default: the one that was active last)")
    .addOption(
      new Option("--format <format>", "by default what --output's name ends in, or else json").choices([
        "json",
        "markdown",
        "md",
        "html",
      ]),
    )
    .option("-o, --output <file>", "write to this file, in place of stdout")
    .addOption(agentOption())
    .addHelpText(
      "after",
      examples(
        "sessions export telegram:bot123:alice --output alice.html",
        "sessions export --format markdown",
      ),
    )
    .action(run);
}

async function run(
  id: string | undefined,
  { agent, output, format }: Options,
  command: Command,
): Promise<void> {
  const connection = await connect(command);
  const { exportSession } = await import("@clawgate/gateway/export");
  let damaged = 0;
  await connection.admin.reading(async (context) => {
    const session = await connection.findSession(context, { id, agent });
    if (id === undefined) note(`Session ${session.id}`);
    const pieces = exportSession(
      context,
      session,
      formatNamed(format ?? output?.split(".").at(-1)),
      () => damaged++,
    );
    await deliver(connection, pieces, output);
  });
  if (damaged > 0)
    note(`warning: left out ${counted(damaged, "damaged line")}. \`openclaw sessions history\` says where.`);
}

function formatNamed(name = ""): ExportFormatName {
  if (/^(md|markdown)$/i.test(name)) return "markdown";
  return /^html?$/i.test(name) ? "html" : "json";
}
