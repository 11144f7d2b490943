import { readSync } from "node:fs";

const NEWLINE = 0x0a;
const FIRST_CHUNK_BYTES = 8 * 1024;
const MAX_CHUNK_BYTES = 256 * 1024;

/** Far above any record that the gateway writes. */
export const MAX_LINE_BYTES = 64 * 1024 * 1024;

export interface Line {
  position: number;
  end: number;
  /** Undefined for a line past the limit, which is never held in memory. */
  bytes: Buffer | undefined;
}

// Lines are split on the byte 0x0A alone, since JSON leaves U+2028 unescaped. Each step of these
// generators reads one chunk and yields the lines that it completes.

export function* linesForwards(fd: number, from: number, until: number): Generator<Line[]> {
  let lineStart = from;
  let size = FIRST_CHUNK_BYTES;
  for (let offset = from; offset < until; size = Math.min(size * 2, MAX_CHUNK_BYTES)) {
    const chunk = readBytes(fd, offset, Math.min(offset + size, until));
    if (chunk.length === 0) return;
    const lines: Line[] = [];
    for (let at = chunk.indexOf(NEWLINE); at !== -1; at = chunk.indexOf(NEWLINE, at + 1)) {
      lines.push(lineAt(fd, chunk, offset, lineStart, offset + at + 1));
      lineStart = offset + at + 1;
    }
    if (offset + chunk.length === until && lineStart < until) {
      lines.push(lineAt(fd, chunk, offset, lineStart, until));
    }
    offset += chunk.length;
    yield lines;
  }
}

export function* linesBackwards(fd: number, from: number, until: number): Generator<Line[]> {
  let lineEnd = until;
  let size = FIRST_CHUNK_BYTES;
  for (let chunkEnd = until; chunkEnd > from; size = Math.min(size * 2, MAX_CHUNK_BYTES)) {
    const offset = Math.max(from, chunkEnd - size);
    const chunk = readBytes(fd, offset, chunkEnd);
    const lines: Line[] = [];
    let at = chunk.lastIndexOf(NEWLINE);
    while (at !== -1) {
      const lineStart = offset + at + 1;
      if (lineStart < lineEnd) lines.push(lineAt(fd, chunk, offset, lineStart, lineEnd));
      lineEnd = lineStart;
      at = at === 0 ? -1 : chunk.lastIndexOf(NEWLINE, at - 1);
    }
    if (offset === from) lines.push(lineAt(fd, chunk, offset, from, lineEnd));
    chunkEnd = offset;
    yield lines;
  }
}

/** A line that spans chunks is read again in one piece, which keeps the work linear. */
function lineAt(fd: number, chunk: Buffer, offset: number, position: number, end: number): Line {
  if (position >= offset && end <= offset + chunk.length) {
    return { position, end, bytes: chunk.subarray(position - offset, end - offset) };
  }
  return { position, end, bytes: end - position > MAX_LINE_BYTES ? undefined : readBytes(fd, position, end) };
}

export function readBytes(fd: number, start: number, end: number): Buffer {
  const buffer = Buffer.allocUnsafe(end - start);
  return buffer.subarray(0, readSync(fd, buffer, 0, buffer.length, start));
}

export function endsWithNewline(fd: number, size: number): boolean {
  return readBytes(fd, size - 1, size)[0] === NEWLINE;
}
