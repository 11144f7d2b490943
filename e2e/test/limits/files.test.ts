import { appendFileSync } from "node:fs";
import { expect, test } from "vitest";
import { install } from "../setup.ts";
import { CAPPED, MB, startCapped, writeHugeFile } from "./caps.ts";

const line = (content: string) =>
  `${JSON.stringify({ role: "user", content, timestamp: "2027-01-15T10:30:00Z" })}\n`;

test.each([
  ["heap", "const kept = []; for (let i = 0; i < 30; i++) kept.push(Array(1e6).fill(i + 0.5));"],
  ["memory outside the heap", "Buffer.alloc(600 * 2 ** 20);"],
])("the caps stop a process that takes too much %s", async (_, script) => {
  const nodeArgs = [
    ...(CAPPED.nodeArgs ?? []),
    "--import",
    `data:text/javascript,${encodeURIComponent(script)}`,
  ];
  const wrapper = ["sh", "-c", 'ulimit -c 0 && exec "$@"', "sh", ...(CAPPED.wrapper ?? [])];
  const { stderr } = await install().cli(["--help"], { wrapper, nodeArgs });
  expect(stderr).toMatch(/out of memory|allocation failed/i);
});

test("a config of 600 MB is refused", async () => {
  const home = install();
  writeHugeFile(home, "openclaw.json");
  const result = await home.cli(["gateway", "--port", "0"], CAPPED);
  expect(result).toMatchObject({ code: 1, stderr: expect.stringContaining("larger than 4 MB") });
});

test.each([
  ["33 levels", `{a:${"[".repeat(33)}${"]".repeat(33)}}`],
  ["4 MB of brackets", "[".repeat(4 * MB)],
])("a config of %s is refused", async (_, text) => {
  const home = install();
  home.configure(text);
  const result = await home.cli(["gateway", "--port", "0"], CAPPED);
  expect(result).toMatchObject({ code: 1, stderr: expect.stringContaining("more than 32 levels") });
});

test("a transcript's line of 600 MB is reported, and costs no other line", async () => {
  const home = install();
  writeHugeFile(home, "agents/default/sessions/notes.jsonl", line("before"));
  appendFileSync(home.transcriptPath("notes"), `\n${line("after")}`);
  const { stdout, stderr } = await home.cli(["sessions", "history", "notes", "--format", "json"], CAPPED);
  expect(stderr).toContain("longer than 64 MB");
  expect(JSON.parse(stdout)).toMatchObject([{ content: "before" }, { content: "after" }]);
});

test("a SOUL.md of 600 MB is refused by name", async () => {
  const { home, gateway, isWell } = await startCapped();
  writeHugeFile(home, "agents/default/SOUL.md");
  expect(await (await gateway.visitor()).ask("hello")).toContain("set aside");
  await expect.poll(() => gateway.stderr).toContain("SOUL.md is larger than 8 MB");
  expect(await isWell()).toBe(true);
});

test("a memory takes no entry past 2,000 characters, and none once it has 500,000", async () => {
  const { home, gateway } = await startCapped();
  const owner = await gateway.owner();
  expect(await owner.ask(`/remember ${"x".repeat(200_000)}`)).toMatch(/2,?000/);
  home.write("agents/default/MEMORY.md", "- a fact\n".repeat(60_000));
  expect(await owner.ask("/remember one more")).toMatch(/full/);
  expect(home.filesContaining("one more")).not.toContain("agents/default/MEMORY.md");
});

test.each([
  ["a search", ["sessions", "search", "word ".repeat(20_000)], "2000 characters"],
  ["a job's schedule", ["cron", "add", "1,".repeat(50_000), "openclaw status"], "200"],
  ["a job's command", ["cron", "add", "0 3 * * *", "x".repeat(100_000), "--shell"], "10000"],
])("%s of 100,000 characters is refused", async (_, args, limit) => {
  const { code, stderr } = await install().cli(args, CAPPED);
  expect(stderr).toContain(limit);
  expect([1, 2]).toContain(code);
});
