import { execFile } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { channelContract } from "../src/testing/index.ts";
import { tempFolder } from "./temp-folder.ts";

const kit = join(import.meta.dirname, "..");
const repository = join(kit, "../..");

test("the channel that the guide builds compiles, and passes the contract suite under node:test", async () => {
  const project = tempFolder();
  function place(name: string): string {
    mkdirSync(dirname(join(project, name)), { recursive: true });
    return join(project, name);
  }
  async function node(...args: string[]): Promise<string> {
    const running = promisify(execFile)(process.execPath, args, { cwd: project, env: {} });
    return (await running.catch((error) => expect.fail(error.stdout + error.stderr))).stdout;
  }

  const guide = readFileSync(join(repository, "docs/writing-a-channel.md"), "utf8");
  for (const [, name = "", code = ""] of guide.matchAll(/^`([\w./]+)`\n\n```\w+\n(.*?)^```$/gms)) {
    writeFileSync(place(name), code);
  }
  symlinkSync(kit, place("node_modules/@clawgate/channel-kit"), "junction");
  symlinkSync(join(kit, "node_modules/zod"), place("node_modules/zod"), "junction");
  symlinkSync(join(repository, "node_modules/@types"), place("node_modules/@types"), "junction");

  await node(join(repository, "node_modules/typescript/bin/tsc"));
  const report = await node("--test", "--test-reporter=tap", "dist/contract.test.js");
  expect(report).toContain(`# pass ${channelContract(() => expect.unreachable()).length}\n# fail 0`);
});
