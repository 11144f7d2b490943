import { request } from "node:http";
import { setTimeout } from "node:timers/promises";
import { OperatorError } from "@clawgate/core/admin";
import { hasWriter, Layout, lockFolder, type WriterLock } from "@clawgate/core/local-store";
import type { StateFolder } from "../state-folder.ts";
import { type GatewayAddress, readAddress, removeAddress } from "./address-file.ts";

const WAIT_MS = 120_000;
const POLL_MS = 50;
const NOTE_AFTER_MS = 2000;
const HEALTH_CHECK_MS = 5000;

export type Writer =
  { lock: WriterLock; gateway?: undefined } | { lock?: undefined; gateway: GatewayAddress };

/** Takes the folder's lock, or finds the gateway that holds it. Waits while anything else does, such as a prune. */
export async function findWriter(folder: StateFolder, note: (text: string) => void): Promise<Writer> {
  const started = performance.now();
  let hasNoted = false;
  while (performance.now() - started < WAIT_MS) {
    const lock = await lockFolder(folder.root);
    if (lock) {
      await removeAddress(folder);
      return { lock };
    }
    const gateway = await readyGateway(folder);
    if (gateway) return { gateway };
    if (!hasNoted && performance.now() - started > NOTE_AFTER_MS) {
      note(`Waiting for another openclaw process to finish with ${folder.root}…`);
      hasNoted = true;
    }
    await setTimeout(POLL_MS);
  }
  throw new OperatorError(
    `Another process holds ${folder.root} and does not answer. Stop it, and try again.`,
  );
}

/** Unlike `findWriter`, it neither waits nor keeps the lock. */
export async function runningGateway(folder: StateFolder): Promise<GatewayAddress | undefined> {
  return hasWriter(new Layout(folder.root)) ? readyGateway(folder) : undefined;
}

/** Only worth asking while the folder's lock is held, since a crash leaves the address behind. */
async function readyGateway(folder: StateFolder): Promise<GatewayAddress | undefined> {
  const gateway = await readAddress(folder);
  return gateway && (await isReady(gateway)) ? gateway : undefined;
}

function isReady({ url }: GatewayAddress): Promise<boolean> {
  return new Promise((resolve) => {
    request(`${url}/healthz`, { agent: false, signal: AbortSignal.timeout(HEALTH_CHECK_MS) }, (response) => {
      resolve(response.resume().statusCode === 200);
    })
      .on("error", () => resolve(false))
      .end();
  });
}
