import { expect, onTestFinished } from "vitest";
import { usePostgres } from "../../../test-support/postgres.ts";
import { World } from "../../src/faults/index.ts";
import { harmCluster } from "../../src/faults/runs/cluster.ts";

const { test, server } = usePostgres();

test("three gateways lose, double and reorder nothing through a kill, a pause and restarts of the database", {
  timeout: 300_000,
}, async () => {
  const world = await World.start(1);
  onTestFinished(() => world.close());
  const { violations, acknowledged } = await harmCluster(world, server(), { seed: 1, rounds: 1 });
  expect(violations).toEqual([]);
  expect(Math.min(...Object.values(acknowledged))).toBeGreaterThan(0);
});
