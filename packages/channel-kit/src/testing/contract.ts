import { serveChannel } from "../standalone/serve.ts";
import { DEFAULT_TIMEOUT_MS } from "./eventually.ts";
import type { FakePlatform, PlatformContext } from "./fake-platform.ts";
import { lifecycleChecks } from "./lifecycle-checks.ts";
import { receivingChecks } from "./receiving-checks.ts";
import { Scenario } from "./scenario.ts";
import { sendingChecks } from "./sending-checks.ts";
import { createTestHost } from "./test-host.ts";

export interface ContractCheck {
  name: string;
  /** Rejects where the channel breaks the contract. */
  run(this: void): Promise<void>;
}

export interface ContractOptions {
  /** How long each step may take. The default is 15 seconds. */
  timeoutMs?: number;
}

type MakePlatform = (context: PlatformContext) => FakePlatform | Promise<FakePlatform>;

/**
 * What the gateway relies on in every channel, for any test runner:
 * `for (const { name, run } of channelContract(makePlatform)) test(name, run);`
 */
export function channelContract(makePlatform: MakePlatform, options: ContractOptions = {}): ContractCheck[] {
  const checks = { ...receivingChecks, ...sendingChecks, ...lifecycleChecks };
  return Object.entries(checks).map(([name, check]) => ({
    name,
    run: () => runCheck(check, makePlatform, options.timeoutMs ?? DEFAULT_TIMEOUT_MS),
  }));
}

async function runCheck(
  check: (scenario: Scenario) => Promise<void>,
  makePlatform: MakePlatform,
  timeoutMs: number,
): Promise<void> {
  const host = createTestHost();
  let scenario: Scenario | undefined;
  const server = await serveChannel(() => scenario?.channel, { port: 0, log: host.log });
  try {
    scenario = new Scenario(await makePlatform({ url: server.url, state: host.state }), host, timeoutMs);
    await scenario.start();
    await check(scenario);
  } finally {
    // One check is about stopping. Elsewhere a failure to stop must not hide the check's own.
    await scenario?.stop().catch(() => {});
    await server.close();
    await scenario?.platform.close();
  }
}
