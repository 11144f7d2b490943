import { existsSync } from "node:fs";
import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { daysAgo, install, startChat } from "../setup.ts";
import { confirm, expectText, goTo, press, skipBrowserTests, useDashboard } from "./browser.ts";

const HOSTILE = '<img src=x onerror="alert(1)"> **plain** [link](javascript:alert(1))';

function chat(length: number, timestamp = daysAgo(0)) {
  return Array.from({ length }, (_, index) => ({
    role: index % 2 ? "assistant" : "user",
    content: `Message number ${index}. ${"Some more words about the garden. ".repeat(4)}`,
    timestamp,
  }));
}

const listed = (page: Page) => page.locator(".session-row .session-id").allTextContents();

/** The number of each message on the screen, and `cut` for each cut. */
async function transcriptOf(page: Page) {
  const texts = await page.locator(".said, .cut").allTextContents();
  return texts.map((text) =>
    text.startsWith("Compaction cut here") ? "cut" : Number(/number (\d+)/.exec(text)?.[1]),
  );
}

const upTo = (end: number, start = 0) => Array.from({ length: end - start }, (_, index) => start + index);

describe.skipIf(skipBrowserTests())("sessions in the dashboard", () => {
  const { openDashboard } = useDashboard();

  test("10,000 sessions are charted, paged, searched and pruned, with few on the page at once", async () => {
    const home = install();
    const idOf = (index: number) => `${index % 4 ? "telegram" : "whatsapp"}:bot:user${index}`;
    for (let index = 0; index < 10_000; index++) {
      const content = index === 7777 ? "明天去拙政园看荷花" : `hello from ${index}`;
      const timestamp = daysAgo((index < 9000 ? 1 : 40) + index / 1e8);
      home.writeTranscript(idOf(index), [{ role: "user", content, timestamp }]);
    }
    await home.start();
    await home.run("sessions", "pin", idOf(9999));
    const page = await openDashboard(home);
    await expectText(page.locator(".figures"), "10,000");
    await expectText(page.getByRole("region", { name: "Messages by day" }), "9,000");

    await goTo(page, "Sessions");
    await expectText(page, "10,000 sessions");
    const all = (await home.json("sessions", "list", "--limit", "100")).map(({ id }) => id);
    expect(await listed(page)).toEqual(all.slice(0, 50));
    await page.getByRole("button", { name: "Next page" }).first().click();
    await expect.poll(() => listed(page)).toEqual(all.slice(50));
    await page.getByLabel("Channel", { exact: true }).selectOption("whatsapp");
    await expectText(page, "2,500 sessions");
    await page.getByLabel("Channel", { exact: true }).selectOption("");

    await page.getByRole("searchbox").fill("@USER8765");
    await expect.poll(() => listed(page)).toEqual([idOf(8765)]);
    await page.getByRole("searchbox").fill("荷花");
    await page.locator(".hit", { has: page.locator("mark", { hasText: "荷花" }) }).click();
    await expectText(page.getByRole("heading", { level: 1 }), idOf(7777));
    await page.goBack();
    await expect.poll(() => page.getByRole("searchbox").inputValue()).toBe("荷花");

    await goTo(page, "Prune");
    await expectText(page, "999 sessions would be deleted");
    await expectText(page, "1 old session would be kept");
    expect(await page.locator("*").count()).toBeLessThan(1500);
    await press(page, "Delete 999 sessions");
    await page.keyboard.press("Enter");
    await page.getByRole("dialog").waitFor({ state: "hidden" });
    expect(existsSync(home.transcriptPath(idOf(9000)))).toBe(true);
    await confirm(page, "Delete 999 sessions");
    await expectText(page, "Deleted 999 sessions.");
    expect([8999, 9000, 9999].map((index) => existsSync(home.transcriptPath(idOf(index))))).toEqual([
      true,
      false,
      true,
    ]);
  }, 180_000);

  test("compacting shows the cut after the last message that is covered, and an emptier context", async () => {
    const { home, model } = await startChat({}, { contextWindow: 16_000 });
    model.respond(() => "They talked about a garden.");
    home.writeTranscript("telegram:bot:alice", chat(120));
    const page = await openDashboard(home, "Sessions");
    await page.getByRole("link", { name: "alice" }).click();
    const context = page.getByRole("region", { name: "Context" });
    const fullness = async () => Number.parseInt(await context.locator(".figure").innerText(), 10);
    const { tokens } = await home.json<{ tokens: number }>("sessions", "context");
    expect(await fullness()).toBe(Math.round(tokens / 160));
    await expect.poll(() => transcriptOf(page)).toEqual(upTo(120, 70));

    await press(page, "Compact now");
    await expect.poll(() => transcriptOf(page)).toEqual([...upTo(110, 60), "cut", ...upTo(120, 110)]);
    expect(await fullness()).toBeLessThan(tokens / 160 / 3);
    await page.getByText("Read the summary").click();
    await expectText(page.locator(".cut[aria-current=true]"), "They talked about a garden.");
  });

  test("a search hit opens in its place, and the rest loads in both directions", async () => {
    const { home } = await startChat();
    const records = chat(200).map((record, index) =>
      index === 80 ? { ...record, content: `${record.content} needle` } : record,
    );
    home.writeTranscript("important-session", records, "retired-agent");
    const page = await openDashboard(home, "Sessions");
    await page.getByRole("searchbox").fill("needle");
    await page.locator(".hit").click();

    const hit = page.locator(".said[aria-current=true]");
    await expectText(hit, "needle");
    const box = await hit.boundingBox();
    expect(box?.y).toBeGreaterThan(0);
    expect(box?.y).toBeLessThan(page.viewportSize()?.height ?? 0);
    await press(page, "Show earlier messages");
    await press(page, "Show later messages");
    await press(page, "Show later messages");
    await expect.poll(() => transcriptOf(page)).toEqual(upTo(200));
  });

  test("what people and models wrote stays text", async () => {
    const { home } = await startChat();
    const timestamp = daysAgo(0);
    home.writeTranscript("telegram:bot:eve", [
      {
        role: "user",
        content: HOSTILE,
        timestamp,
        sender: { id: "1", name: HOSTILE },
        attachments: [{ kind: "image", name: HOSTILE }],
      },
      { role: "system", kind: "summary", content: HOSTILE, timestamp },
      {
        role: "assistant",
        content: HOSTILE,
        timestamp,
        toolCalls: [{ name: HOSTILE, arguments: HOSTILE, result: HOSTILE }],
      },
    ]);
    const page = await openDashboard(home, "Sessions");
    const markup = page.locator('main :is(img, a[href^="javascript"])');
    await page.getByRole("searchbox").fill("onerror");
    await expectText(page.locator(".hit").first(), HOSTILE);
    expect(await markup.count()).toBe(0);
    await page.locator(".hit").first().click();
    await expectText(page.locator(".bubble"), HOSTILE);
    expect(await markup.count()).toBe(0);
  });

  test("a pinned session cannot be deleted until it is unpinned", async () => {
    const { home } = await startChat();
    home.writeTranscript("telegram:bot:alice", chat(2));
    const page = await openDashboard(home, "Sessions");
    await page.getByRole("link", { name: "alice" }).click();
    await press(page, "Pin");
    await page.getByRole("button", { name: "Unpin" }).waitFor();
    expect(await page.getByRole("button", { name: "Delete" }).count()).toBe(0);
    await press(page, "Unpin");
    await confirm(page, "Delete");
    await expectText(page, "No sessions yet");
    expect(home.filesContaining("garden")).toEqual([]);
  });

  test("on a phone, in Chinese, no view is wider than the screen", async () => {
    const { home } = await startChat();
    const id = `telegram:bot:${"x".repeat(64)}`;
    const long = {
      role: "assistant",
      content: `\`\`\`\n${"y".repeat(300)}\n\`\`\`\n${"z".repeat(300)}`,
      timestamp: daysAgo(40),
    };
    home.writeTranscript(id, [long]);
    await home.run("cron", "add", "0 3 1 1 *", `openclaw sessions history ${id}`);
    const page = await openDashboard(home, "概览", {
      locale: "zh-CN",
      viewport: { width: 320, height: 640 },
    });
    const views = {
      overview: "每日费用",
      sessions: "1 个会话",
      "sessions?q=zzz": "1 条匹配",
      [`sessions?id=${id}`]: "zzz",
      channels: "已连接",
      jobs: "立即运行",
      prune: "将删除",
    };
    for (const [view, text] of Object.entries(views)) {
      await page.goto(new URL(`#/${view}`, page.url()).href);
      await expectText(page, text);
      expect([view, await page.evaluate(() => document.documentElement.scrollWidth)]).toEqual([view, 320]);
    }
  });
});
