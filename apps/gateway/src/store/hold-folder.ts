import type { Logger } from "@clawgate/channel-kit";
import { OperatorError, type Store } from "@clawgate/core/admin";
import { openLocked } from "@clawgate/core/local-store";
import { findWriter } from "../admin/find-writer.ts";
import type { StateFolder } from "../state-folder.ts";
import { refuseStrandedData, type StoreConfig } from "./choice.ts";
import { loadPostgres } from "./postgres.ts";

export interface HeldFolder {
  /** Opens the store for writing, and again after it has been lost. */
  open(this: void): Promise<Store>;
  release(): void;
}

/** A state folder is one gateway's, also where several share a database. */
export async function holdFolder(folder: StateFolder, store: StoreConfig, log: Logger): Promise<HeldFolder> {
  const { lock, gateway } = await findWriter(folder, (text) => log.info({}, text));
  if (gateway) {
    throw new OperatorError(
      `A gateway is already running on ${folder.root}, at ${gateway.url} (process ${gateway.pid}). ` +
        "Stop it, or give this one its own folder with --state-dir.",
    );
  }

  async function open(): Promise<Store> {
    if (store.type === "jsonl") return openLocked(folder.root);
    await refuseStrandedData(folder);
    return (await loadPostgres()).openWriter(store.url);
  }
  return { open, release: () => lock.release() };
}
