import { createHash } from "node:crypto";
import { closeSync, existsSync, fstatSync, rmSync, statSync } from "node:fs";
import Sqlite from "better-sqlite3";
import { Pacer } from "../../support/pacer.ts";
import { isSummary } from "../records.ts";
import type { SessionFacts, SessionIndex, SessionRef } from "../store.ts";
import { emptyWal, openForReading, openForWriting } from "./connection.ts";
import { fileVersion } from "./files.ts";
import type { Layout } from "./layout.ts";
import { linesForwards, readBytes } from "./lines.ts";
import { entryOf, openIfPresent } from "./read-transcript.ts";
import type { JsonlTranscripts } from "./transcripts.ts";

const INDEX_FORMAT = 1;

const SCHEMA = `
  CREATE TABLE sessions (
    agent TEXT NOT NULL, id TEXT NOT NULL, version TEXT NOT NULL, bytes INTEGER NOT NULL, seal TEXT NOT NULL,
    messages INTEGER NOT NULL, damaged INTEGER NOT NULL, firstAt REAL NOT NULL, lastAt REAL NOT NULL,
    inputTokens INTEGER NOT NULL, outputTokens INTEGER NOT NULL,
    PRIMARY KEY (agent, id)
  ) WITHOUT ROWID;
  PRAGMA user_version = ${INDEX_FORMAT};`;

interface Row extends SessionFacts {
  /** A digest of the last bytes counted. While they stay in place, only what follows needs reading. */
  seal: string;
}

/** What each transcript holds, cached in index.db and checked against the files on every use. */
export class Catalog implements SessionIndex {
  private readonly connection: Sqlite.Database;

  constructor(
    private readonly layout: Layout,
    private readonly transcripts: JsonlTranscripts,
    private readonly writable: boolean,
  ) {
    this.connection = openIndex(layout.indexDatabase, writable);
  }

  async list(agent?: string): Promise<SessionFacts[]> {
    const pacer = new Pacer();
    const all: Row[] = [];
    for (const name of agent === undefined ? await this.transcripts.agents() : [agent]) {
      const rows = this.connection.prepare<[string], Row>("SELECT * FROM sessions WHERE agent = ?").all(name);
      const known = new Map(rows.map((row) => [row.id, row]));
      const changed: Row[] = [];
      for (const id of await this.transcripts.ids(name)) {
        const row = await this.refresh({ agent: name, id }, known.get(id), pacer);
        if (row) all.push(row);
        if (row && row !== known.get(id)) changed.push(row);
        await pacer.breathe();
      }
      if (this.writable) this.save(changed);
    }
    return all;
  }

  async forget(sessions: readonly SessionRef[]): Promise<void> {
    const remove = this.connection.prepare("DELETE FROM sessions WHERE agent = ? AND id = ?");
    this.connection.transaction(() => {
      for (const { agent, id } of sessions) remove.run(agent, id);
    })();
    await emptyWal(this.connection);
  }

  close(): void {
    this.connection.close();
  }

  private save(rows: readonly Row[]): void {
    const upsert = this.connection.prepare(
      `REPLACE INTO sessions VALUES (:agent, :id, :version, :bytes, :seal, :messages, :damaged, :firstAt,
         :lastAt, :inputTokens, :outputTokens)`,
    );
    this.connection.transaction(() => {
      for (const row of rows) upsert.run(row);
    })();
  }

  private async refresh(session: SessionRef, known: Row | undefined, pacer: Pacer): Promise<Row | undefined> {
    const path = this.layout.transcript(session);
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats?.isFile()) return undefined;
    if (known?.version === fileVersion(stats)) return known;
    try {
      return await count(path, session, known, pacer);
    } catch {
      return { ...blankRow(session, stats.mtimeMs), bytes: stats.size, damaged: 1 };
    }
  }
}

async function count(
  path: string,
  session: SessionRef,
  known: Row | undefined,
  pacer: Pacer,
): Promise<Row | undefined> {
  const fd = openIfPresent(path);
  if (fd === undefined) return undefined;
  try {
    const stats = fstatSync(fd);
    const onlyGrew =
      known && known.messages > 0 && stats.size > known.bytes && seal(fd, known.bytes) === known.seal;
    const row = onlyGrew ? { ...known } : blankRow(session, stats.mtimeMs);
    let dated = row.messages > 0;
    for (const lines of linesForwards(fd, row.bytes, stats.size)) {
      for (const line of lines) {
        const record = entryOf(line, { onDamage: () => row.damaged++ })?.record;
        if (!record) continue;
        row.inputTokens += record.tokens?.input ?? 0;
        row.outputTokens += record.tokens?.output ?? 0;
        if (isSummary(record)) continue;
        const time = Date.parse(record.timestamp);
        row.messages++;
        row.firstAt = dated ? Math.min(row.firstAt, time) : time;
        row.lastAt = dated ? Math.max(row.lastAt, time) : time;
        dated = true;
      }
      await pacer.breathe();
    }
    return { ...row, version: fileVersion(stats), bytes: stats.size, seal: seal(fd, stats.size) };
  } finally {
    closeSync(fd);
  }
}

function blankRow(session: SessionRef, changedAt: number): Row {
  const counts = { bytes: 0, messages: 0, damaged: 0, inputTokens: 0, outputTokens: 0 };
  return { ...session, ...counts, version: "", seal: "", firstAt: changedAt, lastAt: changedAt };
}

function seal(fd: number, end: number): string {
  return createHash("sha256")
    .update(readBytes(fd, Math.max(0, end - 512), end))
    .digest("base64url")
    .slice(0, 12);
}

/** Anything wrong with the index is mended by starting it again, since the transcripts are the truth. */
function openIndex(path: string, writable: boolean): Sqlite.Database {
  if (existsSync(path)) {
    let connection: Sqlite.Database | undefined;
    try {
      connection = writable ? openForWriting(path) : openForReading(path);
      if (connection.pragma("user_version", { simple: true }) === INDEX_FORMAT) return connection;
    } catch {}
    connection?.close();
  }
  if (!writable) return new Sqlite(":memory:").exec(SCHEMA);
  for (const suffix of ["", "-wal", "-shm"]) rmSync(path + suffix, { force: true });
  return openForWriting(path).exec(SCHEMA);
}
