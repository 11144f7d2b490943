import { test } from "vitest";
import { ScratchFolder } from "../../testing/scratch-folder.ts";
import { storeSuite } from "../../testing/store-suite.ts";

for (const { name, run } of storeSuite(() => new ScratchFolder())) test(name, run);
