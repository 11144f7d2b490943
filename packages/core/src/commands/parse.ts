import type { Command } from "./command.ts";
import { findCommand } from "./registry.ts";

const COMMAND = /^\s*[/／]([a-zａ-ｚ]{1,20})(?:@\w+)?(?=\s|$)/i;

/** Undefined for a name that is no command, so that `/etc is full` reaches the model as text. */
export function parseCommand(text: string): { name: string; argument: string } | undefined {
  const [written, name] = COMMAND.exec(text) ?? [];
  const command = name === undefined ? undefined : findCommand(name.normalize("NFKC").toLowerCase());
  if (written === undefined || !command) return undefined;
  return { name: command.name, argument: text.slice(written.length).trim() };
}

/** Undefined for text that is no command. */
export function commandOf(text: string): Command | undefined {
  return findCommand(parseCommand(text)?.name ?? "");
}
