import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { startChat } from "../setup.ts";

const FAILING_SYNC = `
  import fs from "node:fs";
  import { syncBuiltinESMExports } from "node:module";
  const real = fs.fdatasync;
  fs.fdatasync = (fd, done) => fs.existsSync("broken") ? done(Object.assign(new Error("EIO"), { code: "EIO" })) : real(fd, done);
  syncBuiltinESMExports();`;

test("a message whose sync failed is not acknowledged, and is answered once when the disk works again", async () => {
  const { home, gateway } = await startChat();
  await gateway.stop();
  const faulty = await home.start({
    nodeArgs: ["--import", `data:text/javascript,${encodeURIComponent(FAILING_SYNC)}`],
  });
  const visitor = await faulty.visitor();
  await visitor.ask("one");

  writeFileSync(join(home.home, "broken"), "");
  await expect(visitor.send("two", "id-2")).rejects.toMatchObject({ code: "not-stored" });
  rmSync(join(home.home, "broken"));
  await visitor.send("two", "id-2");
  expect((await visitor.nextReply()).text).toBe("echo: two");
  expect(home.transcript(visitor.session)).toHaveLength(4);
});
