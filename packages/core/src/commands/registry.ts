import type { Command } from "./command.ts";
import { compact } from "./compact.ts";
import { help } from "./help.ts";
import { link } from "./link.ts";
import { forget, memory, remember } from "./memory.ts";
import { newSession } from "./new.ts";
import { reset } from "./reset.ts";
import { listSessions, resume } from "./sessions.ts";
import { status } from "./status.ts";
import { stop } from "./stop.ts";

/** In the order of `/help`. */
export const COMMANDS: readonly Command[] = [
  newSession,
  reset,
  stop,
  status,
  compact,
  listSessions,
  resume,
  remember,
  memory,
  forget,
  link,
  help,
];

/** Telegram sends `/start` when someone opens a bot. */
const ALIASES = new Map([["start", "help"]]);

export function findCommand(name: string): Command | undefined {
  const wanted = ALIASES.get(name) ?? name;
  return COMMANDS.find((command) => command.name === wanted);
}
