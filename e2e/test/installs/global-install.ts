import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { Installation } from "../../src/index.ts";

/** A home folder whose `openclaw` is the one that npm has put under `prefix`. It goes when the test ends. */
export class GlobalInstall extends Installation {
  constructor(private readonly prefix: string) {
    super();
    onTestFinished(() => this.dispose());
  }

  override spawn(args: readonly string[]): ChildProcess {
    const env = { HOME: this.home, PATH: process.env.PATH };
    const child = spawn(join(this.prefix, "bin/openclaw"), args, { cwd: this.home, env });
    const closed = once(child, "close");
    onTestFinished(async () => {
      child.kill("SIGKILL");
      await closed;
    });
    return child;
  }
}
