import { existsSync } from "node:fs";
import Sqlite from "better-sqlite3";
import { errorCode } from "../../support/errors.ts";
import { createPrivateFile } from "./files.ts";

export interface WriterLock {
  release(): void;
}

/**
 * An exclusive transaction on an empty database is a lock that the OS frees the moment its process dies,
 * with no PID or age to misjudge. Undefined where another process holds it.
 */
export function tryLock(path: string): WriterLock | undefined {
  createPrivateFile(path);
  const connection = new Sqlite(path, { timeout: 0 });
  try {
    connection.exec("PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE");
    return { release: () => connection.close() };
  } catch (error) {
    connection.close();
    if (errorCode(error) === "SQLITE_BUSY") return undefined;
    throw error;
  }
}

/** It creates nothing. */
export function hasWriter({ lock }: { lock: string }): boolean {
  if (!existsSync(lock)) return false;
  const taken = tryLock(lock);
  taken?.release();
  return taken === undefined;
}
