import { afterAll, beforeAll, test } from "vitest";
import { findPostgres, TestPostgres } from "../packages/store-postgres/src/testing/server.ts";

/** A server for one file's tests. Without PostgreSQL they are skipped, except in CI, where they fail. */
export function usePostgres(): { test: ReturnType<typeof test.runIf>; server(): TestPostgres } {
  const canRun = findPostgres() !== undefined || process.env.CI === "true";
  let server: TestPostgres;
  if (canRun) {
    beforeAll(async () => {
      server = await TestPostgres.start();
    });
    afterAll(() => server?.dispose());
  } else {
    console.warn(
      "Skipping tests that need PostgreSQL. Install it, as with `apt install postgresql`, to run them.",
    );
  }
  return { test: test.runIf(canRun), server: () => server };
}
