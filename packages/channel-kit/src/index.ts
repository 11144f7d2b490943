export type * from "./channel.ts";
export * from "./errors.ts";
export type * from "./host.ts";
export type * from "./message.ts";
export * from "./request-guard.ts";
export * from "./supervise.ts";
export * from "./waiting.ts";
