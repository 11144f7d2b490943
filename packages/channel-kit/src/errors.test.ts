import { expect, test, vi } from "vitest";
import { SendLater, SendRefused } from "./errors.ts";

test("an error from another copy of the kit is known for what it is", async () => {
  vi.resetModules();
  const other = await import("./errors.ts");
  expect(other.SendRefused).not.toBe(SendRefused);
  expect(new other.SendRefused("blocked") instanceof SendRefused).toBe(true);
  expect(new other.SendRefused("blocked") instanceof SendLater).toBe(false);
});
