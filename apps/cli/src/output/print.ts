import { once } from "node:events";
import { setImmediate } from "node:timers/promises";
import { clearProgress } from "./progress.ts";

/** Control characters, which a terminal obeys, and the marks that reorder text. */
const UNSAFE = /[\p{Cc}\u2028\u2029\u202A-\u202E\u2066-\u2069]/gu;

function escaped(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

/** Makes any text safe for a terminal. Line breaks stay. */
export function neutralise(text: string): string {
  return text
    .replaceAll("\r\n", "\n")
    .replaceAll("\t", "  ")
    .replace(UNSAFE, (character) => (character === "\n" ? character : escaped(character)));
}

/** Writes text that is safe already, and waits for a slow reader. */
export async function write(text: string): Promise<void> {
  clearProgress();
  if (!process.stdout.write(text)) await once(process.stdout, "drain");
}

/** A result, for stdout. */
export function print(text: string): Promise<void> {
  return write(`${neutralise(text)}\n`);
}

/** A remark or progress, for stderr. */
export function note(text: string): void {
  clearProgress();
  process.stderr.write(`${neutralise(text)}\n`);
}

/** Resolves once a slow reader has been given everything, and a failed write has been reported. */
export async function flushOutput(): Promise<void> {
  for (const stream of [process.stdout, process.stderr]) {
    if (stream.writableLength > 0) await new Promise((resolve) => stream.write("", resolve));
  }
  await setImmediate();
}

/** Parses to the same value, and is safe for a terminal too. */
export function toJson(value: unknown, indent = 2): string {
  return JSON.stringify(value, null, indent).replace(UNSAFE, (character) =>
    character === "\n" ? character : escaped(character),
  );
}

export function printJson(value: unknown): Promise<void> {
  return write(`${toJson(value)}\n`);
}
