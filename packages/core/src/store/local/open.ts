import { existsSync, statSync } from "node:fs";
import type { Store } from "../store.ts";
import { MarkdownFiles } from "./documents.ts";
import { createPrivateFolder } from "./files.ts";
import { Layout } from "./layout.ts";
import { tryLock, type WriterLock } from "./lock.ts";
import { mediaFiles } from "./media.ts";
import { LocalIndex } from "./session-index/local-index.ts";
import { SqliteDatabase } from "./sqlite.ts";
import { JsonlTranscripts } from "./transcripts.ts";
import { refuseUpstreamFolder } from "./upstream.ts";

/** Takes the folder's lock and creates what is missing. Undefined where another process holds the lock. */
export async function openWriter(root: string): Promise<Store | undefined> {
  refuseUpstreamFolder(root);
  await createPrivateFolder(root);
  const layout = new Layout(root);
  const lock = tryLock(layout.lock);
  if (!lock) return undefined;
  return assemble(layout, lock, SqliteDatabase.openWriter);
}

/**
 * Works beside a writer, and changes nothing. With `updateIndex` it does keep what it had to work out from the
 * transcripts, where the lock is free and the folder is this user's own.
 */
export async function openReader(root: string, { updateIndex = false } = {}): Promise<Store> {
  refuseUpstreamFolder(root);
  const layout = new Layout(root);
  const lock = updateIndex && isOursToWrite(layout) ? tryLock(layout.lock) : undefined;
  return assemble(layout, lock, SqliteDatabase.openReader);
}

/** Files that `sudo openclaw sessions list` created would lock the gateway's own user out. */
function isOursToWrite({ root, agents }: Layout): boolean {
  if (!existsSync(agents)) return false;
  const { uid, mode } = statSync(root);
  return (mode & 0o200) !== 0 && uid === (process.getuid?.() ?? uid);
}

function assemble(
  layout: Layout,
  lock: WriterLock | undefined,
  open: (path: string) => SqliteDatabase,
): Store {
  try {
    const database = open(layout.stateDatabase);
    const transcripts = new JsonlTranscripts(layout, (session) => index.noteChange(session));
    const index: LocalIndex = new LocalIndex(layout, transcripts, lock !== undefined);
    return {
      transcripts,
      documents: new MarkdownFiles(layout),
      media: mediaFiles(layout),
      index,
      database,
      async close(): Promise<void> {
        await index.close();
        await database.close();
        lock?.release();
      },
    };
  } catch (error) {
    lock?.release();
    throw error;
  }
}
