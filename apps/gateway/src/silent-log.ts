import type { Logger } from "@clawgate/channel-kit";

/** For work that a command does itself, whose failures it reports in its own words. */
export const SILENT_LOG: Logger = { debug() {}, info() {}, warn() {}, error() {} };
