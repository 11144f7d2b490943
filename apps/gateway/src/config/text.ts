import { readFileSync, statSync } from "node:fs";
import { decodeUtf8 } from "@clawgate/core/local-store";
import { ConfigError } from "./problems.ts";

const MAX_CONFIG_BYTES = 4 * 1024 * 1024;

/** A missing file reads as an empty one. */
export function readConfigText(file: string): string {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats) return "";
  if (stats.size > MAX_CONFIG_BYTES) {
    throw new ConfigError(file, [
      { path: [], message: `It is larger than ${MAX_CONFIG_BYTES / 2 ** 20} MB.` },
    ]);
  }
  return decodeUtf8(readFileSync(file), file);
}
