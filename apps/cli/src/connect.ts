import { join } from "node:path";
import type * as Admin from "@clawgate/gateway/admin";
import type { Command } from "commander";
import { note } from "./output/print.ts";
import { showProgress } from "./output/progress.ts";

/** This installation's `openclaw`. */
export const CLI_PATH = join(import.meta.dirname, "../bin/openclaw.js");

export type Connection = typeof Admin & { admin: Admin.AdminClient };

/** The operations, and a client that runs them on the state folder that the command line names. */
export async function connect(command: Command): Promise<Connection> {
  const module = await import("@clawgate/gateway/admin");
  const folder = new module.StateFolder(stateDirOf(command), process.env);
  return { ...module, admin: new module.AdminClient(folder, process.env, { note, onUpdate: showProgress }) };
}

export function stateDirOf(command: Command): string | undefined {
  return command.optsWithGlobals<{ stateDir?: string }>().stateDir;
}
