import { z } from "zod";

/** The first entry of every backup, which is a gzipped tar of a state folder. */
export const MANIFEST = "clawgate-backup.json";
export const BACKUP_FORMAT = 1;

export const manifestSchema = z.object({ format: z.int(), createdAt: z.string(), files: z.int() });

export interface BackupSummary {
  files: number;
  sessions: number;
  createdAt: string;
}

export function countSessions(paths: readonly string[]): number {
  return paths.filter((path) => /^agents\/[^/]+\/sessions\/[^/]+\.jsonl$/.test(path)).length;
}
