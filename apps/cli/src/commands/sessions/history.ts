import type { HistoryPage } from "@clawgate/gateway/admin";
import type { Command } from "commander";
import { connect } from "../../connect.ts";
import { agentOption, examples, type Format, formatOption, limitOption } from "../../define.ts";
import { note } from "../../output/print.ts";
import { TranscriptPrinter } from "../../output/transcript.ts";

interface Options {
  agent?: string;
  limit?: number;
  follow?: boolean;
  format: Format;
}

const PAGE_RECORDS = 2000;
const FOLLOW_RECORDS = 20;
const MAX_DAMAGE_NOTES = 20;

export function sessionsHistory(parent: Command): void {
  parent
    .command("history")
    .description("Show a session's messages, oldest first")
    .argument("[id]", "the session (default: the one that was active last)")
    .addOption(limitOption("only the last N messages"))
    .option(
      "-f, --follow",
      "go on printing new messages, until Ctrl-C. JSON then comes one record to a line.",
    )
    .addOption(agentOption())
    .addOption(formatOption())
    .addHelpText(
      "after",
      examples("sessions history --limit 20", "sessions history telegram:bot123:alice --format json"),
    )
    .action(run);
}

async function run(
  id: string | undefined,
  { agent, follow, limit = follow ? FOLLOW_RECORDS : undefined, format }: Options,
  command: Command,
): Promise<void> {
  const { admin, sessionHistory, followSession } = await connect(command);
  const printer = new TranscriptPrinter(follow && format === "json" ? "lines" : format);
  const range = limit === undefined ? { limit: PAGE_RECORDS, after: 0 } : { limit };
  let page = await admin.run(sessionHistory, { id, agent, ...range });
  if (id === undefined && format === "table") note(`Session ${page.session.id}`);
  for (;;) {
    await printer.add(page.records);
    noteDamage(page);
    if (limit !== undefined || !page.hasMore) break;
    page = await admin.run(sessionHistory, { ...page.session, limit: PAGE_RECORDS, after: page.end });
  }
  if (follow) {
    await admin.reading(async (context) => {
      for await (const news of followSession(context, page)) {
        if (news === "erased") note("The history was erased.");
        else await printer.add([news]);
      }
    });
  }
  await printer.end();
  if (printer.count === 0 && format === "table") note("It has no messages.");
}

function noteDamage({ session, damage }: HistoryPage): void {
  for (const { position, problem } of damage.slice(0, MAX_DAMAGE_NOTES)) {
    note(`warning: passed over a damaged line of ${session.id}, at byte ${position}: ${problem}`);
  }
  if (damage.length > MAX_DAMAGE_NOTES) note(`warning: and over ${damage.length - MAX_DAMAGE_NOTES} more.`);
}
