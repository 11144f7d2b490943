import { existsSync, readFileSync } from "node:fs";
import type { Store } from "@clawgate/core/admin";
import { openReader } from "@clawgate/core/local-store";
import type { Variables } from "../config/variables.ts";
import type { StateFolder } from "../state-folder.ts";
import { loadPostgres } from "./postgres.ts";

export type StoreConfig = { type: "jsonl" } | { type: "postgres"; url: string };

/** Most commands need nothing else from the config, so one that cannot mean PostgreSQL is not even parsed. */
export async function chosenStore(folder: StateFolder, env: Variables): Promise<StoreConfig> {
  const text = existsSync(folder.config) ? readFileSync(folder.config, "utf8") : "";
  if (!/\bstore["']?\s*:/.test(text)) return { type: "jsonl" };
  return (await import("../config/store.ts")).readStoreConfig(folder, env);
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
