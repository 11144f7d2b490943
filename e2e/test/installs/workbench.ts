import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { promisify } from "node:util";

const checkout = join(import.meta.dirname, "../../..");

/** A temporary folder with a fresh clone of the working tree, in which npm runs as it would for a user. */
export class Workbench {
  readonly folder = mkdtempSync(join(tmpdir(), "clawgate-installs-"));
  readonly repository = join(this.folder, "repository");
  readonly clone = join(this.folder, "clone");
  private readonly prebuilds = join(this.folder, "prebuilds");

  /** Changes that are not committed yet count too. */
  async prepare(): Promise<void> {
    const git = ["--git-dir", this.repository, "--work-tree", checkout];
    const author = ["-c", "user.name=Test", "-c", "user.email=test@example.com"];
    await this.run(this.folder, "git", ["init", "--bare", this.repository]);
    await this.run(checkout, "git", [...git, "add", "--all"]);
    await this.run(checkout, "git", [...git, ...author, "commit", "--no-gpg-sign", "-nm", "Working tree"]);
    await this.run(this.folder, "git", ["clone", this.repository, this.clone]);
    await this.keepSqlite(join(checkout, "packages/core"));
  }

  /** Runs in the clone, with `prefix` as the place for global packages. */
  npm(prefix: string, ...args: string[]): Promise<string> {
    const env = {
      npm_config_prefix: prefix,
      npm_config_better_sqlite3_local_prebuilds: this.prebuilds,
      // The cache starts empty, so what it holds is fresh, and the registry is asked for each thing once.
      npm_config_cache: join(this.folder, "cache"),
      npm_config_prefer_offline: "true",
    };
    return this.run(this.clone, "npm", args, env);
  }

  /**
   * Offers the SQLite binary that the package in `folder` uses to later installs, in place of a download or a compile.
   * Their install script still runs, and takes it only for the same version, Node and platform.
   */
  async keepSqlite(folder: string): Promise<void> {
    const require = createRequire(join(folder, "package.json"));
    const manifest = require.resolve("better-sqlite3/package.json");
    const target = `node-v${process.versions.modules}-${process.platform}-${process.arch}`;
    const archive = join(this.prebuilds, `better-sqlite3-v${require(manifest).version}-${target}.tar.gz`);
    mkdirSync(this.prebuilds, { recursive: true });
    await this.run(dirname(manifest), "tar", ["-czf", archive, "build/Release/better_sqlite3.node"]);
  }

  dispose(): void {
    rmSync(this.folder, { recursive: true, force: true });
  }

  private async run(cwd: string, command: string, args: string[], more: object = {}): Promise<string> {
    const env = { ...userEnvironment(), ...more };
    return (await promisify(execFile)(command, args, { cwd, env, maxBuffer: 2 ** 26 })).stdout;
  }
}

/** Without the ways into the checkout that pnpm and vitest have added. */
function userEnvironment(): NodeJS.ProcessEnv {
  const isAdded = /^(NODE_PATH|NODE_ENV|GIT_(DIR|INDEX_FILE)|npm_(?!config_(registry|nodedir)$).*)$/;
  const kept = Object.entries(process.env).filter(([name]) => !isAdded.test(name));
  const path = process.env.PATH?.split(":").filter((folder) => !folder.includes("node_modules"));
  return { ...Object.fromEntries(kept), PATH: path?.join(":") };
}
