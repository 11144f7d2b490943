import { Writable } from "node:stream";
import { expect, test } from "vitest";
import { createLog } from "./log.ts";

test("a reader that has stalled costs a bounded amount of memory", () => {
  const stalled = new Writable({ write() {} });
  const { logger } = createLog(stalled);
  for (let line = 0; line < 200; line++) logger.info({}, "x".repeat(100_000));

  expect(stalled.writableLength).toBeGreaterThan(8_000_000);
  expect(stalled.writableLength).toBeLessThan(9_000_000);
});
