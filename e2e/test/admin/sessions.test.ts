import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { daysAgo, gate, install, startChat } from "../setup.ts";

const said = (content: string, days = 0, more: object = {}) => ({
  role: "user",
  content,
  timestamp: daysAgo(days),
  ...more,
});

function seeded() {
  const home = install();
  home.writeTranscript("telegram:bot:alice", [
    said("My ORDER is late", 10),
    said("我的订单用iPhone下的", 1, { role: "assistant" }),
  ]);
  home.writeTranscript("whatsapp:phone:861", [said("order pizza \u001b[31m", 2)], "work");
  return home;
}

test("search finds words in both languages across sessions, newest first, and obeys its filters", async () => {
  const home = seeded();
  const found = async (...args: string[]) =>
    (await home.json("sessions", "search", ...args)).map(({ session }) => session);
  expect(await found("order")).toEqual(["whatsapp:phone:861", "telegram:bot:alice"]);
  expect(await home.json("sessions", "search", "单", "iphone")).toMatchObject([
    {
      session: "telegram:bot:alice",
      role: "assistant",
      content: "我的订单用iPhone下的",
      timestamp: expect.any(String),
    },
  ]);
  expect(await found("order", "--since", "7d")).toEqual(["whatsapp:phone:861"]);
  expect(await found("order", "--until", daysAgo(5).slice(0, 10))).toEqual(["telegram:bot:alice"]);
  expect(await found("order", "--channel", "Telegram")).toEqual(["telegram:bot:alice"]);
  expect(await found("order", "--role", "assistant")).toEqual([]);
  expect(await home.run("sessions", "search", "pizza")).toContain("order pizza \\u001b[31m");
  expect((await home.cli(["sessions", "search", "x", "--session", "telegram:bot:alise"])).stderr).toContain(
    "Did you mean",
  );
  expect((await home.cli(["sessions", "search", "x", "--since", "2027-02-30"])).code).toBe(2);
});

test("stats shows use by day, channel and agent, and the largest sessions", async () => {
  const home = seeded();
  const stats = await home.json<Record<string, { key: string; messages: number }[]>>(
    "sessions",
    "stats",
    "--days",
    "3",
  );
  expect(stats.byDay?.map(({ messages }) => messages)).toEqual([1, 1, 0]);
  expect(stats).toMatchObject({
    byChannel: [{ key: "telegram", sessions: 1, messages: 2 }, { key: "whatsapp" }],
    byAgent: [{ key: "default" }, { key: "work", messages: 1 }],
    largest: [{ id: "telegram:bot:alice" }, { id: "whatsapp:phone:861" }],
  });
  expect(await home.run("sessions", "stats")).toMatch(/^Total sessions: 2\n[\s\S]*Largest sessions/);
});

test("export writes JSON, Markdown and HTML in which nothing that was said is active", async () => {
  const home = install();
  const hostile =
    "<script>alert(1)</script> ![x](http://127.0.0.1:9/a) [y](javascript:alert(1))\n```\n### Assistant";
  const records = [
    said(hostile, 0, {
      sender: { id: "1", name: "<b>王</b>" },
      attachments: [{ kind: "image", file: "a.png", mediaType: "image/png" }],
    }),
    said(hostile, 0, { role: "assistant" }),
    said("**注意：**这里\n# Heading", 0, { role: "assistant" }),
  ];
  home.writeTranscript("telegram:bot:alice", records);
  home.write("agents/default/media/telegram:bot:alice/a.png", "pixels");
  expect(JSON.parse(await home.run("sessions", "export"))).toEqual(records);

  const markdown = await home.run("sessions", "export", "--format", "markdown");
  expect(markdown).toContain(`\`\`\`\`\n${hostile}\n\`\`\`\``);
  expect(markdown).toContain("> **注意：**这里\n> # Heading");

  await home.run("sessions", "export", "telegram:bot:alice", "--output", "~/chat.HTML");
  const html = readFileSync(join(home.home, "chat.HTML"), "utf8");
  expect(html).toContain("<strong>注意：</strong>");
  expect(html).toContain(`src="data:image/png;base64,${btoa("pixels")}"`);
  expect(html).not.toMatch(/<script|src="http|href="javascript|<b>王/);
  expect(statSync(join(home.home, "chat.HTML")).mode & 0o777).toBe(0o600);
  expect((await home.cli(["sessions", "export", "--output", home.home])).stderr).toContain("is a folder");
});

test("a pinned session survives prune and delete until it is unpinned", async () => {
  const home = seeded();
  await home.run("sessions", "pin", "whatsapp:phone:861");
  await home.run("sessions", "prune", "--older-than", "1h");
  expect((await home.cli(["sessions", "delete", "whatsapp:phone:861"])).stderr).toContain("is pinned");
  await home.run("sessions", "unpin", "whatsapp:phone:861");
  await home.run("sessions", "delete", "whatsapp:phone:861");
  expect(await home.json("sessions", "list")).toEqual([]);
});

test("deleting a session during a turn leaves nothing of it, and the chat goes on", async () => {
  const { home, model, gateway } = await startChat();
  const visitor = await gateway.visitor();
  const late = gate();
  model.respond(() => late.opened);
  await visitor.send("MARKER");
  await expect.poll(() => model.requests.length).toBe(1);
  await home.run("sessions", "delete", visitor.session);
  late.open("MARKER again");

  model.respond(() => "fresh");
  expect(await visitor.ask("hello")).toBe("fresh");
  expect(model.requests.at(-1)?.raw).not.toContain("MARKER");
  expect(home.filesContaining("MARKER")).toEqual([]);
});
