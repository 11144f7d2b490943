import { getEventListeners } from "node:events";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import { type ChannelHost, ChannelStopped, supervise, untilAborted } from "./index.ts";
import { createTestHost } from "./testing/index.ts";

type Run = (host: ChannelHost, signal: AbortSignal, attempt: number) => Promise<void>;

function start(run: Run, backoff = { firstMs: 2, maxMs: 1000 }) {
  const host = createTestHost();
  const seen = { attempts: 0, markHealthy: () => {} };
  const create = (_: unknown, given: ChannelHost) => {
    seen.markHealthy = () => given.markHealthy();
    return { run: (signal: AbortSignal) => run(given, signal, ++seen.attempts), send: async () => {} };
  };
  const running = supervise({ configSchema: z.unknown(), create }, {}, host, backoff);
  onTestFinished(() => running.stop());
  const waits = () => host.logs.flatMap(({ fields }) => ("waitMs" in fields ? [fields.waitMs] : []));
  return { running, seen, waits };
}

afterEach(() => {
  vi.restoreAllMocks();
});

test("reconnects after a throw or an early return, and shows the last error and success", async () => {
  const { running } = start(async (host, signal, attempt) => {
    if (attempt === 1) return;
    if (attempt === 2) throw new Error("No route");
    host.markHealthy();
    await untilAborted(signal);
  });
  expect(running.status().state).toBe("connecting");
  await expect
    .poll(() => running.status())
    .toMatchObject({
      state: "connected",
      lastSuccess: expect.any(String),
      lastError: { message: "No route" },
    });
});

test("backs off further while a connection flaps, and starts over once it has been stable", async () => {
  let now = 0;
  vi.spyOn(performance, "now").mockImplementation(() => now);
  vi.spyOn(Math, "random").mockReturnValue(1);
  const { waits } = start(async (host, signal, attempt) => {
    if (attempt === 3) now += 60_000; // Slow to connect, which is not the same as stable.
    host.markHealthy();
    if (attempt === 4) now += 60_000;
    if (attempt === 5) await untilAborted(signal);
    throw new Error("Dropped");
  });
  await expect.poll(waits).toEqual([2, 4, 8, 2]);
});

test("waits for the operator after ChannelStopped, whatever succeeds later", async () => {
  const { running, seen } = start(() => Promise.reject(new ChannelStopped("Log in again")));
  await expect.poll(() => running.status().state).toBe("failed");
  seen.markHealthy();
  expect(running.status()).toMatchObject({ state: "failed", lastError: { message: "Log in again" } });
  expect(seen.attempts).toBe(1);
});

test("stops at once during a back-off, and stays stopped", async () => {
  const { running, seen } = start(() => Promise.reject(new Error("Down")), { firstMs: 1e7, maxMs: 1e7 });
  await expect.poll(() => running.status().state).toBe("reconnecting");
  await running.stop();
  seen.markHealthy();
  expect(running.status().state).toBe("stopped");
});

test("stop waits until the channel has let go", async () => {
  let hasLetGo = false;
  const { running } = start(async (_, signal) => {
    await untilAborted(signal);
    await new Promise(setImmediate);
    hasLetGo = true;
  });
  await running.stop();
  expect(hasLetGo).toBe(true);
  expect(running.status().lastError).toBeUndefined();
});

test("a failed run leaves no listener behind", async () => {
  const signals: AbortSignal[] = [];
  start(async (_, signal, attempt) => {
    signals.push(signal);
    const aborted = untilAborted(signal);
    if (attempt === 4) await aborted;
  });
  await expect
    .poll(() => signals.map((signal) => getEventListeners(signal, "abort").length))
    .toEqual([0, 0, 0, 1]);
});
