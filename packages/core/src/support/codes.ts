import { randomInt } from "node:crypto";

/** Without the characters that people mistake for one another. */
const ALPHABET = "23456789ABCDEFGHJKLMNPQRSTUVWXYZ";

/** Forty random bits that a person can read out and type. */
export function readableCode(): string {
  return Array.from({ length: 8 }, () => ALPHABET[randomInt(ALPHABET.length)]).join("");
}

export function normaliseCode(typed: string): string {
  return typed
    .normalize("NFKC")
    .replace(/[\s`-]/g, "")
    .toUpperCase();
}
