// What it takes to write another store.
export * from "../books/schema.ts";
export * from "../recall/segment.ts";
export { foldCase, searchedText, TextSearch } from "../recall/text-search.ts";
export { parseSessionId } from "../routing/session-id.ts";
export { errorCode, OperatorError, STORE_UNAVAILABLE } from "../support/errors.ts";
export { KeyedQueue } from "../support/keyed-queue.ts";
export { Pacer } from "../support/pacer.ts";
export { SharedSync } from "../support/shared-sync.ts";
export { DAY, localDay } from "../support/time.ts";
export type * from "./cluster.ts";
export { copyStore } from "./copy.ts";
export * from "./database.ts";
export * from "./records.ts";
export * from "./session-index.ts";
export * from "./store.ts";
