import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { install, startChat } from "../setup.ts";
import { ALICE, BOB, contents, fingerprint, LAYOUTS, type Line, Upstream } from "./upstream.ts";

const KEY = "agent:main:telegram:direct:111";
const SESSION = "telegram:default:alice_w";
const DATABASE = "agents/main/agent/openclaw-agent.sqlite";

describe.each(LAYOUTS)("from %s", (layout) => {
  test("a dry run changes no byte and reports what the import then does, and neither touches the source", async () => {
    const home = install();
    const upstream = new Upstream(home, layout);
    upstream.configure({ agents: { defaults: { model: "ollama/qwen3" } }, hooks: { token: "SECRET" } });
    upstream.write("workspace/SOUL.md", "You are Pip.\n");
    upstream.session(KEY, [[ALICE, "one"], { type: "reset" }, [ALICE, "two"]]);
    const source = fingerprint(upstream.root);

    const preview = await upstream.import("--dry-run");
    expect(existsSync(home.stateDir)).toBe(false);
    expect(preview).toMatchObject({ settings: ["model"], documents: ["agents/default/SOUL.md"] });
    expect(await home.run("import", "upstream", "--dry-run")).toMatch(
      /alice_w~2.*Would import 2 sessions \(2 messages\).*Left behind:.*openclaw\.json: hooks\n/s,
    );
    expect(await upstream.import()).toEqual({ ...preview, dryRun: false });
    expect(fingerprint(upstream.root)).toEqual(source);
  });

  test("a repeat adds only what is new, and brings back nothing that was erased", async () => {
    const home = install();
    const upstream = new Upstream(home, layout);
    upstream.session(KEY, [[ALICE, "one"]]);
    upstream.write("workspace/MEMORY.md", "- one\n");
    await upstream.import();
    const files = fingerprint(home.path("agents"));
    expect(await upstream.import()).toMatchObject({ sessions: [], documents: [], sessionsImportedBefore: 1 });
    expect(fingerprint(home.path("agents"))).toEqual(files);

    upstream.session(KEY, [[ALICE, "one"], "two"]);
    expect((await upstream.import()).sessions).toMatchObject([{ id: SESSION, messages: 1 }]);
    expect(contents(home, SESSION)).toEqual(["one", "two"]);

    await home.run("sessions", "prune", "--older-than", "1h");
    home.write("agents/default/MEMORY.md", "");
    upstream.session(KEY, [[ALICE, "one"], "two", [ALICE, "three"]]);
    expect(await upstream.import()).toMatchObject({
      sessions: [],
      documents: [],
      leftBehind: [{ item: KEY }],
    });
    expect(await home.json("sessions", "list")).toEqual([]);
  });
});

test("commits that a crash left in the WAL are read, with no trace in the source or the temporary folder", async () => {
  const home = install();
  const upstream = new Upstream(home, "sqlite");
  upstream.session(KEY, [[ALICE, "one"]]);
  // While another connection is open, closing one moves nothing out of the WAL.
  const holder = upstream.database(DATABASE);
  holder.prepare("SELECT * FROM session_nodes").all();
  upstream.session(KEY, [[ALICE, "one"], "ONLY IN THE WAL"]);
  const [crashed, temporary] = [join(home.home, "crashed"), join(home.home, "tmp")];
  cpSync(upstream.root, crashed, { recursive: true });
  holder.close();
  mkdirSync(temporary);
  expect(readFileSync(join(crashed, DATABASE)).includes("ONLY IN THE WAL")).toBe(false);

  const before = fingerprint(crashed);
  await home.cli(["import", crashed], { env: { TMPDIR: temporary } });
  expect(contents(home, SESSION)).toEqual(["one", "ONLY IN THE WAL"]);
  expect(fingerprint(crashed)).toEqual(before);
  expect(readdirSync(temporary)).toEqual([]);
});

test("an import that a full disk cuts short is finished by the next", async () => {
  const home = install();
  const upstream = new Upstream(home);
  const texts = Array.from({ length: 3000 }, (_, at) => `${at} ${"x".repeat(1000)}`);
  upstream.session(
    KEY,
    texts.map((text): Line => [ALICE, text]),
  );
  const wrapper = ["sh", "-c", 'ulimit -f 2048 && exec "$@"', "sh"];
  expect(await home.cli(["import", upstream.root], { wrapper })).toMatchObject({ code: 1 });
  const written = contents(home, SESSION).length;
  expect(written).toBeGreaterThan(0);

  expect((await upstream.import()).sessions).toMatchObject([{ id: SESSION, messages: 3000 - written }]);
  expect(contents(home, SESSION)).toEqual(texts);
});

test("two imports at once through a gateway write each message once", async () => {
  const { home } = await startChat();
  const upstream = new Upstream(home);
  upstream.session(KEY, Array(5000).fill([ALICE, "again"]));
  await Promise.all([upstream.import(), upstream.import()]);
  expect(await home.json("sessions", "list")).toMatchObject([{ id: SESSION, messages: 5000 }]);
});

test("a BOM, CRLF and blank lines change nothing, and a torn line or a missing file is listed", async () => {
  const home = install();
  const upstream = new Upstream(home);
  upstream.session(KEY, [[ALICE, "one\u2028"], "TORN", [ALICE, "three"]], "s");
  const path = "agents/main/sessions/s.jsonl";
  const text = readFileSync(join(upstream.root, path), "utf8");
  upstream.write(
    path,
    `\uFEFF${text
      .replace(/TORN.*/, "")
      .trimEnd()
      .replaceAll("\n", "\r\n\r\n")}`,
  );
  upstream.write(`${path}.reset.2026-03-24T10-00-00.000Z`.replace("s.jsonl", "old.jsonl"), text);
  const index = {
    [KEY]: { sessionId: "s" },
    gone: { sessionId: "../../../x", sessionFile: "../../../x.jsonl" },
  };
  upstream.write("agents/main/sessions/sessions.json", `\uFEFF${JSON.stringify(index)}`);
  upstream.write("x.jsonl", text);

  const { sessions, leftBehind } = await upstream.import();
  expect(sessions).toMatchObject([
    { id: SESSION },
    { id: expect.stringMatching(/^archive-earlier-/), messages: 3 },
  ]);
  expect(contents(home, SESSION)).toEqual(["one\u2028", "three"]);
  expect(leftBehind.map(({ item }) => item)).toEqual(expect.arrayContaining(["gone", `${KEY}: entries (1)`]));
});

test.each([
  ["openclaw.json", "{ agents: ", "ends too early"],
  ["agents/work/sessions/sessions.json", '{"agent:', "sessions.json is damaged"],
  [DATABASE, "not a database, whatever its name", "openclaw-agent.sqlite is damaged"],
])("a damaged %s is named before anything is written", async (path, content, message) => {
  const home = install();
  const upstream = new Upstream(home);
  upstream.session(KEY, [[BOB, "one"]]);
  upstream.write(path, content);
  expect(await home.cli(["import", upstream.root])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(message),
  });
  expect(existsSync(home.path("agents"))).toBe(false);
});

test("a folder that is missing, is not OpenClaw's or holds the state folder is refused", async () => {
  const home = install();
  const upstream = new Upstream(home);
  mkdirSync(join(home.home, "empty"));
  symlinkSync(upstream.root, join(home.home, "link"));
  const before = fingerprint(home.home);
  for (const [args, message] of [
    [["missing"], "is not a folder"],
    [["empty"], "holds no openclaw.json"],
    [["upstream", "--state-dir", "link/new"], "never changes its source"],
  ] as const) {
    expect(await home.cli(["import", ...args])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(message),
    });
  }
  expect(fingerprint(home.home)).toEqual(before);
});

test("a signed-in browser cannot import", async () => {
  const { home, gateway } = await startChat();
  const upstream = new Upstream(home);
  upstream.session(KEY, [[ALICE, "one"]]);
  const owner = await gateway.owner();
  const inputs = { "import.run": {}, "import.preview": { into: home.stateDir } };
  for (const [name, input] of Object.entries(inputs)) {
    const response = await fetch(`${gateway.url}/api/${name}`, {
      method: "POST",
      headers: { authorization: `Bearer ${owner.token}` },
      body: JSON.stringify({ from: upstream.root, ...input }),
    });
    expect(await response.json()).toEqual({ error: expect.stringContaining("this machine's files") });
  }
  expect(await home.json("sessions", "list")).toEqual([]);
});

test.each(LAYOUTS)(
  "from %s, a person is exported and erased from archives and groups too",
  async (layout) => {
    const home = install();
    const upstream = new Upstream(home, layout);
    const onWhatsApp = { id: "+8613800001111" };
    const shared: Line[] = [
      [BOB, "bob first"],
      "to bob",
      [onWhatsApp, "SECRET by phone"],
      "SECRET to the phone",
      { type: "compaction", summary: "SECRET summary", firstKeptEntryId: "e2" },
      [{ id: 8613800001111 }, "bob again"],
      "to bob again",
      [ALICE, "SECRET last"],
      "SECRET answer",
      "SECRET afterthought",
    ];
    upstream.session("agent:main:direct:alice_wong", ["SECRET greeting", [ALICE, "SECRET alone"], "SECRET"]);
    upstream.session("agent:main:main", shared);
    upstream.session("agent:main:telegram:group:-100123", [
      [ALICE, "SECRET in a group"],
      "SECRET reply",
      [BOB, "hi"],
    ]);
    const archive =
      (await upstream.import()).sessions.find(({ from }) => from === "agent:main:main")?.id ?? "";
    home.configure({ people: { alice: ["telegram:111", "whatsapp:+86 138 0000 1111"] } });

    const exported = await home.run("people", "export", "alice");
    expect(exported.match(/SECRET [\w ]+/g)?.sort()).toEqual([
      "SECRET alone",
      "SECRET by phone",
      "SECRET in a group",
      "SECRET last",
    ]);
    expect(exported).not.toContain("bob");

    expect(await home.run("people", "erase", "alice", "--yes")).toContain("4 group messages");
    upstream.session("agent:main:main", [...shared, [BOB, "bob later"]]);
    await upstream.import();
    expect(contents(home, archive)).toEqual([
      "bob first",
      "to bob",
      "bob again",
      "to bob again",
      "bob later",
    ]);
    expect(contents(home, "telegram:default:group-100123")).toEqual(["hi"]);
    expect(home.filesContaining("SECRET")).toEqual([]);
    expect(home.files().join()).not.toContain("alice_wong");
    expect(home.filesContaining("alice_wong")).toEqual([]);
  },
);
