import type { Writable } from "node:stream";
import { type Logger, pino } from "pino";

/** Past this much that its reader has not taken, lines are dropped. */
const MAX_BACKLOG_BYTES = 8 * 1024 * 1024;

export interface GatewayLog {
  logger: Logger;
  /** From now on these are masked in every line, whichever library's error they turn up in. */
  mask(secrets: readonly string[]): void;
}

export function createLog(destination: Writable): GatewayLog {
  const masked = new Set<string>();
  // A closed pipe or a full disk must not take the gateway down with its log.
  destination.on("error", () => {});

  function write(line: string): void {
    if (destination.writableLength > MAX_BACKLOG_BYTES) return;
    for (const secret of masked) line = line.replaceAll(secret, "[secret]");
    destination.write(line);
  }

  const logger = pino(
    {
      base: undefined,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
    },
    { write },
  );
  return {
    logger,
    mask(secrets: readonly string[]): void {
      for (const secret of secrets)
        masked.add(JSON.stringify(secret).slice(1, -1)).add(encodeURIComponent(secret));
    },
  };
}
