import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import { startChat } from "../setup.ts";

const FAILING_SYNC = `
  import fs from "node:fs";
  import { syncBuiltinESMExports } from "node:module";
  const real = fs.fdatasync;
  fs.fdatasync = (fd, done) => fs.existsSync("broken") ? done(Object.assign(new Error("EIO"), { code: "EIO" })) : real(fd, done);
  syncBuiltinESMExports();`;

/** Sends `text` three times while syncs fail, and once more when they work. */
async function sendThroughFailingSyncs(text: string) {
  const { home, gateway } = await startChat();
  await gateway.stop();
  const faulty = await home.start({
    nodeArgs: ["--import", `data:text/javascript,${encodeURIComponent(FAILING_SYNC)}`],
  });
  const visitor = await faulty.visitor();
  await visitor.ask("one");

  writeFileSync(join(home.home, "broken"), "");
  for (let tries = 0; tries < 3; tries++) {
    await expect(visitor.send(text, "id-2")).rejects.toMatchObject({ code: "not-stored" });
    await setTimeout(100);
  }
  rmSync(join(home.home, "broken"));
  await visitor.send(text, "id-2");
  return { home, visitor, reply: await visitor.nextReply() };
}

test("a message whose sync failed is not acknowledged, and is answered once when the disk works again", async () => {
  const { home, visitor, reply } = await sendThroughFailingSyncs("two");
  expect(reply.text).toBe("echo: two");
  expect(home.transcript(visitor.session)).toHaveLength(4);
});

test("a command whose sync failed takes effect once", async () => {
  const { visitor, reply } = await sendThroughFailingSyncs("/new");
  expect(reply.text).toBe("Started a new session.");
  expect(visitor.session).toMatch(/~2$/);
});
