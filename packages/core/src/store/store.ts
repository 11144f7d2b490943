import type { Cluster } from "./cluster.ts";
import type { Database } from "./database.ts";
import type { TranscriptRecord } from "./records.ts";
import type { SessionIndex } from "./session-index.ts";

/** Everything that Clawgate keeps. Core reaches storage through this alone. */
export interface Store {
  transcripts: Transcripts;
  documents: Documents;
  media: Media;
  index: SessionIndex;
  database: Database;
  /** Absent where one process writes at a time. */
  cluster?: Cluster;
  close(): Promise<void>;
}

export interface SessionRef {
  agent: string;
  id: string;
}

export function sessionKey(session: SessionRef): string {
  return `${session.agent}/${session.id}`;
}

export interface Entry {
  record: TranscriptRecord;
  /** The byte offsets of the record's line, and of whatever follows it. */
  position: number;
  end: number;
}

export interface Damage {
  position: number;
  problem: string;
}

export interface ReadOptions {
  /** Byte offsets at which lines start. The default is the whole transcript. */
  from?: number;
  until?: number;
  /** Skips, unparsed, the lines that lack this text. */
  containing?: string;
  onDamage?(damage: Damage): void;
}

export interface TranscriptState {
  /** Changes with every change to the transcript, those made by hand included. */
  version: string;
  bytes: number;
}

export interface Appended {
  entries: Entry[];
  /** Undefined where the transcript was missing or empty. */
  versionBefore: string | undefined;
  versionAfter: string;
}

/** A transcript that does not exist reads as an empty one. */
export interface Transcripts {
  state(session: SessionRef): Promise<TranscriptState | undefined>;
  forwards(session: SessionRef, options?: ReadOptions): AsyncIterable<Entry>;
  /** Newest first. It reads only as far as the caller goes. */
  backwards(session: SessionRef, options?: ReadOptions): AsyncIterable<Entry>;
  /** All or nothing. With `durable`, these and all earlier records survive a power cut. */
  append(session: SessionRef, records: readonly TranscriptRecord[], durable: boolean): Promise<Appended>;
  /** Like a durable `append`, but does nothing and resolves to false where the transcript has changed since `version`. */
  appendIf(session: SessionRef, records: readonly TranscriptRecord[], version: string): Promise<boolean>;
  /** Leaves an empty transcript with no attachments. */
  clear(session: SessionRef): Promise<void>;
  /**
   * Replaces the records with what `edit` makes of them, all or nothing, and deletes the attachments of those
   * that it drops. Damaged lines go too, since nobody can tell whose they are. What is appended meanwhile may
   * be lost.
   */
  rewrite(
    session: SessionRef,
    edit: (record: TranscriptRecord) => TranscriptRecord | undefined,
  ): Promise<void>;
  /** Deletes it with its attachments, unless it has changed since `ifVersion`. */
  remove(session: SessionRef, ifVersion?: string): Promise<boolean>;
  /** Every stored session of one contact, with any agent. */
  ofContact(contactKey: string): Promise<SessionRef[]>;
  /** The agents that have anything stored. */
  agents(): Promise<string[]>;
}

/** The owner's memory is the one whose `person` is `OWNER`. */
export type DocumentRef = { agent: string; kind: "soul" } | { agent: string; kind: "memory"; person: string };

export const OWNER = "owner";

/** Markdown that people also edit by hand. A missing document is an empty one. */
export interface Documents {
  read(document: DocumentRef): Promise<string>;
  list(): Promise<DocumentRef[]>;
  /** Atomic and durable. An empty result deletes it. `change` runs again where another update came first. */
  update(document: DocumentRef, change: (text: string) => string): Promise<void>;
}

export interface Media {
  save(session: SessionRef, file: string, data: Uint8Array): Promise<void>;
  load(session: SessionRef, file: string): Promise<Uint8Array | undefined>;
}
