import { defineConfig } from "vitest/config";
import base from "../../../vitest.config.ts";

export default defineConfig({
  test: {
    ...base.test,
    include: ["e2e/test/installs/*.check.ts"],
    // Each builds or downloads the whole product, and one may have to compile SQLite.
    testTimeout: 900_000,
    hookTimeout: 900_000,
  },
});
