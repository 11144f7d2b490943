import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Installation } from "clawgate-e2e";
import { withInstallation } from "../load.ts";
import { medianMs, type Row, report, timed } from "../measure.ts";
import { chat, seedCompacted, seedSessions } from "../seed.ts";
import { buildIndex } from "./scale.ts";

const MESSAGES_EACH = 20;

/** Each job at its usual size and at ten times that. None may take much more than ten times as long. */
export async function measureGrowth(): Promise<void> {
  const [usual, large] = [await measureAt(1), await measureAt(10)];
  const rows: Record<string, Row> = {};
  for (const [job, ms] of Object.entries(usual))
    rows[job] = { usual: ms, "ten times": large[job] ?? 0, ratio: (large[job] ?? 0) / ms };
  report("In ms. The usual size is 1,000 sessions of 20 messages, and one of 10,000.", rows);
}

function measureAt(scale: number): Promise<Record<string, number>> {
  return withInstallation(async (home) => {
    const long = `telegram:bot:${10 ** 9}`;
    seedSessions(home, 1000 * scale, MESSAGES_EACH);
    seedCompacted(home, 10 ** 9, 10_000 * scale);
    await buildIndex(home);
    const gateway = await home.start();
    const headers = { authorization: `Bearer ${readFileSync(home.path("admin-token"), "utf8").trim()}` };
    const ask = (operation: string, input: object): Promise<number> =>
      medianMs(5, async () => {
        const response = await fetch(`${gateway.url}/api/${operation}`, {
          method: "POST",
          headers,
          body: JSON.stringify(input),
        });
        if (!response.ok) throw new Error(await response.text());
        await response.arrayBuffer();
      });
    const run = (...args: string[]): Promise<number> => timed(() => home.run(...args));
    const backup = join(home.home, "backup.tgz");
    return {
      "export JSON": await run("sessions", "export", long, "-o", "out.json"),
      "export Markdown": await run("sessions", "export", long, "-o", "out.md"),
      "export HTML": await run("sessions", "export", long, "-o", "out.html"),
      backup: await run("backup", backup),
      restore: await inFreshFolder((fresh) => fresh.run("restore", backup)),
      import: await timeImport(1000 * scale),
      doctor: await timed(() => home.cli(["doctor"])),
      "people export": await run("people", "export", "telegram:7", "-o", "person.json"),
      "people erase": await run("people", "erase", "telegram:7", "--yes"),
      "dashboard: sessions": await ask("sessions.list", { limit: 50 }),
      "dashboard: charts": await ask("sessions.stats", { days: 30 }),
      "dashboard: search": await ask("sessions.search", { query: "ZX42." }),
      "dashboard: transcript": await ask("sessions.history", { id: long, limit: 100 }),
      "dashboard: prune preview": await ask("sessions.previewPrune", { olderThanMs: 30 * 86_400_000 }),
    };
  });
}

function inFreshFolder(work: (fresh: Installation) => Promise<unknown>): Promise<number> {
  const fresh = new Installation();
  return timed(() => work(fresh)).finally(() => fresh.dispose());
}

/** From OpenClaw's JSONL layout. */
async function timeImport(sessions: number): Promise<number> {
  const source = new Installation();
  const index: Record<string, object> = {};
  for (let id = 1; id <= sessions; id++) {
    const entries = (
      chat(id, MESSAGES_EACH, 1) as { role: string; content: string; timestamp: string }[]
    ).map(({ role, content, timestamp }, place) => ({
      type: "message",
      id: `m${place}`,
      parentId: place === 0 ? null : `m${place - 1}`,
      timestamp,
      message: { role, content: [{ type: "text", text: content }] },
    }));
    source.writeTranscript(`s${id}`, [{ type: "session", version: 3, id: `s${id}` }, ...entries], "main");
    index[`agent:main:telegram:direct:${id}`] = { sessionId: `s${id}`, updatedAt: Date.now() };
  }
  source.write("agents/main/sessions/sessions.json", JSON.stringify(index));
  return inFreshFolder((fresh) => fresh.run("import", source.stateDir)).finally(() => source.dispose());
}
