// What a command needs to read the store. It loads no part of the engine, so that commands start quickly.
export { type Books, openBooks } from "../books/books.ts";
export type { ContextReport } from "../context/report.ts";
export type { TranscriptRecord } from "../store/records.ts";
export type { SessionRef, Store } from "../store/store.ts";
export { errorCode, OperatorError } from "../support/errors.ts";
export { closestMatch, didYouMean } from "../support/suggest.ts";
export { DAY, HOUR, localDay, MINUTE } from "../support/time.ts";
export * from "./operation.ts";
export * from "./pairing.ts";
export * from "./people.ts";
export * from "./sessions-context.ts";
export * from "./sessions-history.ts";
export * from "./sessions-list.ts";
export * from "./sessions-prune.ts";
export * from "./sessions-stats.ts";
