import { Readable } from "node:stream";
import { expect, test } from "vitest";
import { AttachmentTooLarge, readLimited } from "./index.ts";

test("reads a stream of exactly the limit", async () => {
  expect(String(await readLimited(new Blob(["你", "好"]).stream(), 6))).toBe("你好");
});

test("closes an endless stream at the limit", async () => {
  const stream = new Readable({ read: () => stream.push(Buffer.alloc(100)) });
  await expect(readLimited(stream, 1000)).rejects.toEqual(new AttachmentTooLarge(1000));
  expect(stream.destroyed).toBe(true);
});
