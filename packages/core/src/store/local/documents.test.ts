import { lstatSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { localScenario } from "../../testing/scratch-folder.ts";

const SOUL = { agent: "default", kind: "soul" } as const;

test("reads each edit made by hand, with a BOM and CRLF or without", async () => {
  const { store, folder } = await localScenario(onTestFinished);
  folder.write(folder.layout.document(SOUL), "Be brief.\n");
  expect(await store.documents.read(SOUL)).toBe("Be brief.\n");
  folder.write(folder.layout.document(SOUL), "\ufeffBe kind.\r\n要友善。\r\n");
  expect(await store.documents.read(SOUL)).toBe("Be kind.\n要友善。\n");
});

test("names a file that is not UTF-8, and does not overwrite it", async () => {
  const { store, folder } = await localScenario(onTestFinished);
  const gbk = Buffer.from([0xc4, 0xe3, 0xba, 0xc3]);
  folder.write(folder.layout.document(SOUL), gbk);
  await expect(store.documents.update(SOUL, () => "new")).rejects.toThrow(/SOUL\.md is not UTF-8/);
  expect(readFileSync(folder.layout.document(SOUL))).toEqual(gbk);
});

test("writes through a link into a person's own notes", async () => {
  const { store, folder } = await localScenario(onTestFinished);
  const notes = join(folder.parent, "notes.md");
  const memory = { agent: "default", kind: "memory", person: "owner" } as const;
  folder.write(notes, "- one\n");
  await store.documents.update(SOUL, () => "Be brief.\n");
  symlinkSync(notes, folder.layout.document(memory));
  await store.documents.update(memory, (text) => `${text}- two\n`);
  expect(readFileSync(notes, "utf8")).toBe("- one\n- two\n");
  expect(lstatSync(folder.layout.document(memory)).isSymbolicLink()).toBe(true);
});

test("an emptied memory leaves not even the person's name", async () => {
  const { store, folder } = await localScenario(onTestFinished);
  const memory = { agent: "default", kind: "memory", person: "priya" } as const;
  await store.documents.update(memory, () => "- priya likes tea\n");
  expect(folder.traces("priya")).toHaveLength(2);
  await store.documents.update(memory, () => "");
  expect(folder.traces("priya")).toEqual([]);
});
