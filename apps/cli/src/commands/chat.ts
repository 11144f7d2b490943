import { createInterface } from "node:readline";
import type { Update } from "@clawgate/gateway/admin";
import type { Command } from "commander";
import { type Connection, connect } from "../connect.ts";
import { examples } from "../define.ts";
import { neutralise, note } from "../output/print.ts";

/** The command then runs, and confirms by itself. */
const BY_COMMAND = "command";

export function chat(parent: Command): void {
  parent
    .command("chat")
    .description("Talk to the agent in this terminal, as the owner")
    .addHelpText("after", examples("chat"))
    .action(async (_options: object, command: Command) => converse(await connect(command)));
}

async function converse(connection: Connection): Promise<void> {
  const { commandOf } = await import("@clawgate/core");
  const { isTTY } = process.stdin;
  if (isTTY) note("/help lists the commands. Ctrl-C stops a reply, and Ctrl-D leaves.");
  const lines = createInterface({
    input: process.stdin,
    output: isTTY ? process.stderr : undefined,
    prompt: "> ",
  });
  let turn: AbortController | undefined;
  lines.on("SIGINT", () => (turn ? turn.abort() : lines.close()));
  // A script's lines all come at once, and each waits for the one before.
  if (isTTY) lines.on("line", (line) => commandOf(line)?.interrupts && turn?.abort(BY_COMMAND));
  if (isTTY) lines.prompt();
  for await (const line of lines) {
    if (/^\/(exit|quit)$/i.test(line.trim())) break;
    turn = new AbortController();
    const { signal } = turn;
    try {
      if (line.trim() !== "") await say(connection, line, signal);
    } catch (error) {
      if (!signal.aborted) throw error;
    }
    if (signal.aborted && signal.reason !== BY_COMMAND) note("\nStopped.");
    turn = undefined;
    if (isTTY) lines.prompt();
  }
  lines.close();
  if (isTTY) note("");
}

/** Prints the answer as it is written where a person is watching, and whole otherwise. */
export async function say(
  { admin, sayInTerminal }: Connection,
  text: string,
  signal?: AbortSignal,
): Promise<{ contact: string; answered: boolean }> {
  let streamed = "";
  function onUpdate(update: Update): void {
    if (update.type === "delta" && process.stdout.isTTY) {
      process.stdout.write(neutralise(update.text));
      streamed += update.text;
    } else if (update.type === "reply" || update.type === "clear") {
      const isRepeat = streamed.trim() === update.text.trim();
      process.stdout.write(
        (streamed ? "\n" : "") + (isRepeat || update.text === "" ? "" : `${neutralise(update.text)}\n`),
      );
      streamed = "";
    } else if (update.type === "notice") {
      note((streamed ? "\n" : "") + update.text);
      streamed = "";
    }
  }
  return admin.run(sayInTerminal, { text }, { signal, onUpdate });
}
