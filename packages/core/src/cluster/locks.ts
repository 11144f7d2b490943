import { setTimeout } from "node:timers/promises";
import type { Cluster } from "../store/cluster.ts";
import { KeyedQueue } from "../support/keyed-queue.ts";

const POLL_MS = 10;
const ASK_EVERY_TRIES = 25;

/** The topic on which a process asks for a lock that another keeps for long. The message is the lock's name. */
export const YIELD = "yield";

/** Calls `tryTake` until it succeeds, and meanwhile asks whoever holds `name` to let go. */
export async function waitForLock(
  cluster: Cluster,
  name: string,
  tryTake: () => Promise<boolean>,
): Promise<void> {
  for (let tries = 0; !(await tryTake()); tries++) {
    if (tries % ASK_EVERY_TRIES === 1) await cluster.publish(YIELD, name);
    await setTimeout(POLL_MS * Math.random() * 2);
  }
}

/** Runs tasks that share a key one at a time, across all the gateways of a store. */
export class Mutex {
  private readonly local = new KeyedQueue();

  constructor(
    private readonly cluster: Cluster | undefined,
    private readonly scope: string,
  ) {}

  run<Result>(key: string, task: () => Promise<Result>): Promise<Result> {
    const { cluster } = this;
    if (!cluster) return this.local.run(key, task);
    const name = `${this.scope} ${key}`;
    return this.local.run(key, async () => {
      await waitForLock(cluster, name, () => cluster.tryLock(name));
      try {
        return await task();
      } finally {
        await cluster.unlock(name);
      }
    });
  }
}
