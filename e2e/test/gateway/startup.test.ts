import { once } from "node:events";
import { createServer } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { install, startChat } from "../setup.ts";

test("by default it listens on loopback alone, and /healthz answers", async () => {
  const gateway = await install().start();
  expect(gateway.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
  expect((await fetch(`${gateway.url}/healthz`)).status).toBe(200);
  expect((await fetch(`${gateway.url}/nothing`)).status).toBe(404);
});

test("a port in use gets a clear error, and leaves the folder free", async () => {
  const squatter = createServer().listen(0, "127.0.0.1");
  onTestFinished(() => void squatter.close());
  await once(squatter, "listening");
  const { port } = squatter.address() as { port: number };
  const home = install();

  expect(await home.cli(["gateway", "--port", String(port)])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(`error: Port ${port} on 127.0.0.1 is in use.`),
  });
  await expect(home.start()).resolves.toBeDefined();
});

test("a second gateway on the same folder names the first, and does not disturb it", async () => {
  const { home, gateway } = await startChat();
  const { code, stderr } = await home.cli(["gateway", "--port", "0"]);

  expect(code).toBe(1);
  expect(stderr).toContain(
    `already running on ${home.stateDir}, at ${gateway.url} (process ${gateway.process.pid})`,
  );
  expect(await home.run("dashboard")).toContain(gateway.url);
});

test("of two gateways that start together, exactly one runs", async () => {
  const home = install();
  const results = await Promise.allSettled([home.start(), home.start()]);
  expect(results.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
});

test.each([["gateway"], ["sessions", "list"], ["sessions", "prune", "--older-than", "1h"]])(
  "a folder that OpenClaw wrote is left alone by %s %s",
  async (...args) => {
    const home = install();
    home.write("agents/main/sessions/sessions.json", "{}");
    expect(await home.cli(args)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("openclaw import"),
    });
    expect(home.files()).toEqual(["agents/main/sessions/sessions.json"]);
  },
);

test("a damaged state.db is named, with the way out", async () => {
  const home = install();
  home.write("state.db", "not a database, though long enough to be looked at".repeat(100));
  expect(await home.cli(["gateway"])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("state.db is damaged"),
  });
});

test("the log is JSON lines, with no message text, token or sign-in code, even at debug level", async () => {
  const { gateway } = await startChat({ log: { level: "debug" } });
  const owner = await gateway.owner();
  for (const text of ["MARKER", "/remember MARKER", "/new MARKER"]) await owner.ask(text);
  await gateway.stop();

  expect(gateway.log()).toHaveLength(gateway.stderr.trim().split("\n").length);
  for (const secret of ["MARKER", owner.token, gateway.signInCode])
    expect(gateway.stderr).not.toContain(secret);
  expect(gateway.stdout).not.toContain(owner.token);
});
