import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";

const root = join(import.meta.dirname, "..");
const read = (...path: string[]) => readFileSync(join(root, ...path), "utf8");
const manifest = (folder: string) => JSON.parse(read(folder, "package.json"));
const folders = ["apps", "packages"].flatMap((parent) =>
  readdirSync(join(root, parent), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => join(parent, name)),
);

test("the root, which ships every package, depends on just what they do", () => {
  const { catalog } = parse(read("pnpm-workspace.yaml"));
  const needed = folders
    .flatMap((folder) => Object.entries(manifest(folder).dependencies))
    .filter(([name]) => !name.startsWith("@clawgate/"))
    .map(([name, range]) => `${name}@${range === "catalog:" ? catalog[name] : range}`);
  const declared = Object.entries(manifest(".").dependencies).map(([name, range]) => `${name}@${range}`);

  expect(declared.sort()).toEqual([...new Set(needed)].sort());
});

test.each(folders)("%s has the licence, a README and the root's Node versions", (folder) => {
  const { name, license, engines } = manifest(folder);

  expect(read(folder, "LICENSE")).toBe(read("LICENSE"));
  expect(read(folder, "README.md")).toContain(`# ${name}\n`);
  expect({ license, engines }).toEqual({ license: "MIT", engines: manifest(".").engines });
});

test("Docker's context holds the root's files that every build depends on", () => {
  const needed = JSON.parse(read("turbo.json")).globalDependencies.map((file: string) => `!${file}`);

  expect(read(".dockerignore").split("\n")).toEqual(expect.arrayContaining(needed));
});
