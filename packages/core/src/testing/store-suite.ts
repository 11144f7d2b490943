import { databaseChecks } from "./database-checks.ts";
import { documentChecks } from "./document-checks.ts";
import { indexChecks } from "./index-checks.ts";
import { type Storage, StoreScenario } from "./store-scenario.ts";
import { transcriptChecks } from "./transcript-checks.ts";

export type { Storage };

export interface StoreCheck {
  name: string;
  /** Rejects where the store fails it. */
  run(this: void): Promise<void>;
}

/**
 * What core relies on in every store, for any test runner:
 * `for (const { name, run } of storeSuite(makeStorage)) test(name, run);`
 */
export function storeSuite(makeStorage: () => Storage | Promise<Storage>): StoreCheck[] {
  const checks = { ...transcriptChecks, ...documentChecks, ...databaseChecks, ...indexChecks };
  return Object.entries(checks).map(([name, check]) => ({
    name,
    async run(): Promise<void> {
      const storage = await makeStorage();
      const scenario = new StoreScenario(storage, await storage.open());
      try {
        await check(scenario);
      } finally {
        await scenario.dispose();
      }
    },
  }));
}
