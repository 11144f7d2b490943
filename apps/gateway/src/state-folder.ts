import { homedir } from "node:os";
import { join, resolve } from "node:path";
import type { Variables } from "./config/variables.ts";

/** The files of a state folder that are the gateway's own. The store lays out the rest. */
export class StateFolder {
  readonly root: string;
  readonly config: string;
  readonly adminToken: string;
  /** Says where the gateway listens, while one runs. */
  readonly address: string;

  constructor(chosen: string | undefined, env: Variables) {
    this.root = absolutePath(chosen || env.OPENCLAW_STATE_DIR || "~/.openclaw");
    this.config = join(this.root, "openclaw.json");
    this.adminToken = join(this.root, "admin-token");
    this.address = join(this.root, "gateway.json");
  }
}

/** A service file, a cron job or a quoted argument leaves the tilde for us. */
export function absolutePath(path: string): string {
  return resolve(path.replace(/^~(?=$|[/\\])/, homedir));
}
