import { existsSync, readFileSync } from "node:fs";
import { OperatorError, type Store } from "@clawgate/core/admin";
import { holdsData, openReader } from "@clawgate/core/local-store";
import type { Variables } from "../config/variables.ts";
import type { StateFolder } from "../state-folder.ts";
import { loadPostgres } from "./postgres.ts";

export type StoreConfig = { type: "jsonl" } | { type: "postgres"; url: string };

/** Most commands need nothing else from the config, so one that cannot mean PostgreSQL is not even parsed. */
export async function configuredStore(folder: StateFolder, env: Variables): Promise<StoreConfig> {
  const text = existsSync(folder.config) ? readFileSync(folder.config, "utf8") : "";
  if (!/\bstore["']?\s*:/.test(text)) return { type: "jsonl" };
  return (await import("../config/store.ts")).readStoreConfig(folder, env);
}

/** The store to use. */
export async function chosenStore(folder: StateFolder, env: Variables): Promise<StoreConfig> {
  const store = await configuredStore(folder, env);
  if (store.type === "postgres") await refuseStrandedData(folder);
  return store;
}

/** Before a move, or after a restore, the data that the operator means is not in the database that the config names. */
export async function refuseStrandedData({ root }: StateFolder): Promise<void> {
  if (!(await holdsData(root))) return;
  throw new OperatorError(
    `${root} holds data, and its config says to use PostgreSQL. Move it in with ` +
      "`openclaw store migrate --to postgres`, or take `store` out of the config to use it where it is.",
  );
}

export async function openForReading(
  folder: StateFolder,
  env: Variables,
  updateIndex: boolean,
): Promise<Store> {
  const store = await chosenStore(folder, env);
  return store.type === "jsonl"
    ? openReader(folder.root, { updateIndex })
    : (await loadPostgres()).openReader(store.url);
}
