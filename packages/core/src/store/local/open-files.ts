import { closeSync, fdatasync, fstatSync, openSync, type Stats, statSync } from "node:fs";
import { promisify } from "node:util";
import { PRIVATE_FILE } from "./files.ts";

const syncData = promisify(fdatasync);

/** Well below the 256 descriptors that some systems allow a process. */
const MAX_OPEN = 128;
const KEPT_MS = 1000;

export class OpenFile {
  /** The file's version after our last append. While it still has that, it ends with a newline. */
  appendedVersion?: string;
  private syncs = 0;
  private isReleased = false;

  constructor(
    readonly fd: number,
    /** As they were when it was last handed out. */
    public stats: Stats,
  ) {}

  async sync(): Promise<void> {
    this.syncs++;
    try {
      await syncData(this.fd);
    } finally {
      if (--this.syncs === 0 && this.isReleased) closeSync(this.fd);
    }
  }

  release(): void {
    this.isReleased = true;
    if (this.syncs === 0) closeSync(this.fd);
  }
}

/** Keeps the transcripts that are being written open for a moment, since opening one costs more than writing to it. */
export class OpenFiles {
  private readonly files = new Map<string, OpenFile>();
  private timer?: NodeJS.Timeout;

  /** Creates what is missing. Use the file before the next `await`. */
  open(path: string): OpenFile {
    const kept = this.files.get(path);
    const stats = kept && statSync(path, { throwIfNoEntry: false });
    if (stats && stats.ino === kept.stats.ino) return Object.assign(kept, { stats });

    this.close(path);
    const [oldest] = this.files.keys();
    if (oldest !== undefined && this.files.size === MAX_OPEN) this.close(oldest);
    const fd = openSync(path, "a+", PRIVATE_FILE);
    const file = new OpenFile(fd, fstatSync(fd));
    this.files.set(path, file);
    this.timer ??= setTimeout(() => this.closeAll(), KEPT_MS).unref();
    return file;
  }

  close(path: string): void {
    this.files.get(path)?.release();
    this.files.delete(path);
  }

  closeAll(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    for (const path of this.files.keys()) this.close(path);
  }
}
