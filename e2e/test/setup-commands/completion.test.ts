import { execFileSync } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CLI } from "../../src/index.ts";
import { install } from "../setup.ts";

const PRESS_TAB = `
openclaw() { "$NODE" "$CLI" "$@"; }
eval "$(openclaw completion bash)"
COMP_WORDS=(openclaw "$@")
COMP_CWORD=$#
$(complete -p openclaw | sed 's/.*-F \\([^ ]*\\).*/\\1/')
echo "\${COMPREPLY[*]}"`;

function completeInBash(folder: string, words: string[]) {
  const env = { PATH: process.env.PATH, HOME: folder, NODE: process.execPath, CLI };
  return execFileSync("bash", ["-c", PRESS_TAB, "bash", ...words], {
    cwd: folder,
    env,
    encoding: "utf8",
  }).trim();
}

test.each([
  [["sess"], "sessions"],
  [["sessions", "hi"], "history"],
  [["help", "onb"], "onboard"],
  [["--state-dir", "sessions", "pair"], "pairing"],
  [["sessions", "prune", "--d"], "--dry-run"],
  [["sessions", "list", "--state"], "--state-dir"],
  [["sessions", "list", "--format", ""], "table json"],
  [["sessions", "list", "--format", "="], "table json"],
  [["sessions", "list", "--format", "=", "j"], "json"],
  [["completion", ""], "bash zsh fish"],
  [["completion", "bash", ""], ""],
  [["--state-dir", ""], ""],
  [["__"], ""],
])("bash completes %j to %j", (words, expected) => {
  expect(completeInBash(install().home, words)).toBe(expected);
});

test("Tab runs nothing that is on the line", () => {
  const { home } = install();
  writeFileSync(join(home, "sessions"), "");
  expect(completeInBash(home, ["ask", "$(touch ran)", "; touch ran", "*"])).toBe("");
  expect(existsSync(join(home, "ran"))).toBe(false);
});
