import { execFileSync } from "node:child_process";
import { once } from "node:events";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import { install, startChat } from "../setup.ts";
import { ask, startChatWithTelegram } from "../telegram.ts";

test("a backup made while chats go on restores whole, private transcripts that are continued", async () => {
  const { home, gateway } = await startChat();
  const visitor = await gateway.visitor();
  await visitor.ask("/remember tea");
  await visitor.ask("first");
  const file = join(home.home, "backup.tar.gz");
  let isDone = false;
  const backup = home.run("backup", file).finally(() => {
    isDone = true;
  });
  while (!isDone) await visitor.ask("more ".repeat(200));
  await backup;

  const other = install();
  expect(await other.run("restore", file)).toContain("Restored 1 session");
  const restored = other.transcript(visitor.session);
  expect(restored).toEqual(home.transcript(visitor.session).slice(0, Math.max(2, restored.length)));
  for (const path of [file, ...other.files().map((name) => other.path(name))])
    expect(statSync(path).mode & 0o077).toBe(0);
  const back = await (await other.start()).visitor({ token: visitor.token });
  expect(await back.ask("/memory")).toContain("tea");
});

test("a restored gateway sends no old reply, and runs no job", async () => {
  const { home, gateway, telegram } = await startChatWithTelegram();
  const alice = telegram.user("alice");
  await home.run("cron", "add", "0 0 * * *", "openclaw status");
  const mend = telegram.fail("sendMessage", "hang", { times: Number.POSITIVE_INFINITY });
  alice.say("old");
  await expect.poll(() => telegram.callsTo("sendMessage").length).toBe(1);
  await home.run("backup", "backup.tgz");
  await gateway.kill();
  mend();

  const other = install();
  expect((await other.cli(["restore", join(home.home, "backup.tgz")])).stderr).toMatch(
    /Paused 1 cron job[\s\S]*Set aside 1/,
  );
  await other.start();
  expect(await ask(alice, "new")).toBe("echo: new");
  expect(await other.json("cron", "list")).toMatchObject([{ nextRun: null }]);
});

test("restore refuses a folder in use or with data, and takes one that was only started", async () => {
  const { home, gateway } = await startChat();
  await (await gateway.visitor()).ask("hello");
  const file = join(home.home, "backup.tgz");
  await home.run("backup", file);
  await home.run("backup", file);
  expect((await home.cli(["restore", file])).stderr).toContain("is in use");
  await gateway.stop();
  expect((await home.cli(["restore", file])).stderr).toContain("holds data already");

  const other = install();
  await (await other.start()).kill();
  await other.run("restore", file);
  expect(await other.json("sessions", "list")).toHaveLength(1);
});

test("backup replaces no other file, and stays out of the state folder", async () => {
  const home = install();
  home.configure({});
  writeFileSync(join(home.home, "notes.txt"), "mine");
  expect((await home.cli(["backup", "notes.txt"])).stderr).toContain("is not a backup");
  expect((await home.cli(["backup", home.path("backup.tgz")])).stderr).toContain("outside the state folder");
  expect((await home.cli(["backup", home.home])).stderr).toContain("is a folder");
  expect(readFileSync(join(home.home, "notes.txt"), "utf8")).toBe("mine");
});

test("an archive that is cut short, or holds a link or a path that leads outside, restores nothing", async () => {
  const source = install();
  source.writeTranscript("a:b:c", [
    { role: "user", content: crypto.randomUUID(), timestamp: "2027-01-01T00:00:00Z" },
  ]);
  await source.run("backup", "good.tgz");
  const cwd = source.home;
  const good = readFileSync(join(cwd, "good.tgz"));
  writeFileSync(join(cwd, "cut.tgz"), good.subarray(0, good.length - 40));
  execFileSync("tar", ["xzf", "good.tgz"], { cwd });
  mkdirSync(join(cwd, "agents/default/media"));
  symlinkSync(cwd, join(cwd, "agents/default/media/link"));
  execFileSync("tar", ["czf", "link.tgz", "clawgate-backup.json", "agents/default/media/link"], { cwd });
  const escaping = ["--transform", "s,good.tgz,agents/../../../escaped,", "-P"];
  execFileSync("tar", ["czf", "dots.tgz", ...escaping, "clawgate-backup.json", "good.tgz"], { cwd });

  const home = install();
  for (const name of ["cut.tgz", "link.tgz", "dots.tgz"]) {
    expect((await home.cli(["restore", join(cwd, name)])).stderr, name).toContain("Nothing was restored");
    expect(home.files()).toEqual(["writer.lock"]);
  }
  expect(existsSync(join(home.home, "escaped"))).toBe(false);
});

test("deleting a restored session reaches the message that was waiting in it", async () => {
  const { home, model, gateway } = await startChat();
  model.respond(() => new Promise(() => {}));
  const visitor = await gateway.visitor();
  await visitor.send("SECRET");
  await expect.poll(() => model.requests.length).toBe(1);
  await home.run("backup", "backup.tgz");

  const other = install();
  await other.run("restore", join(home.home, "backup.tgz"));
  await other.run("sessions", "delete", visitor.session);
  expect(other.filesContaining("SECRET")).toEqual([]);
});

test("a backup that is interrupted leaves no copy behind", async () => {
  const home = install();
  for (let index = 0; index < 3000; index++) home.writeTranscript(`a:b:${index}`, [{ content: "words" }]);
  const backup = home.spawn(["backup", "backup.tgz"]);
  await expect.poll(() => readdirSync(home.home), { interval: 5 }).toHaveLength(2);
  await setTimeout(20);
  backup.kill("SIGINT");
  await once(backup, "exit");
  expect(readdirSync(home.home)).toEqual([".openclaw"]);
});
