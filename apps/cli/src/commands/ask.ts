import { text } from "node:stream/consumers";
import type { Command } from "commander";
import { connect } from "../connect.ts";
import { examples } from "../define.ts";
import { note, print } from "../output/print.ts";
import { say } from "./chat.ts";

export function ask(parent: Command): void {
  parent
    .command("ask")
    .description("Run one turn and print the answer. With --session, deliver it to that chat too.")
    .argument("<prompt...>", "what to ask, or - to read it from stdin")
    .option("--session <id>", "the chat, whose current session is used (default: your own terminal chat)")
    .addHelpText(
      "after",
      examples(
        'ask "What did we decide about the trip?"',
        'ask --session telegram:bot123:alice "Write my morning briefing"',
      ),
    )
    .action(run);
}

async function run(words: string[], { session }: { session?: string }, command: Command): Promise<void> {
  const prompt = words.join(" ") === "-" ? await text(process.stdin) : words.join(" ");
  if (prompt.trim() === "") command.error("error: The prompt is empty.");
  const connection = await connect(command);
  const { admin, askInSession, OperatorError } = connection;
  if (session === undefined) {
    note(`Session ${await say(connection, prompt)}`);
    return;
  }
  const answer = await admin.run(askInSession, { session, prompt });
  if (!answer.answered) throw new OperatorError(`No answer in ${answer.session}. ${answer.text}`.trim());
  await print(answer.text);
  if (answer.delivery === "failed")
    throw new OperatorError(`It could not be sent to ${answer.session}. See \`openclaw status\`.`);
  note(
    answer.delivery === "sent"
      ? `Sent to ${answer.session}.`
      : `It goes to ${answer.session} once its channel is connected.`,
  );
}
