import { rmSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";

const SIGNALS = ["SIGINT", "SIGTERM"] as const;

/** A private folder that goes afterwards, after Ctrl-C too, since it holds a copy that erasure does not reach. */
export async function withDraftFolder<Result>(
  prefix: string,
  work: (draft: string) => Promise<Result>,
): Promise<Result> {
  const draft = await mkdtemp(prefix);
  function leave(signal: NodeJS.Signals): void {
    rmSync(draft, { recursive: true, force: true, maxRetries: 3 });
    process.kill(process.pid, signal);
  }
  for (const signal of SIGNALS) process.once(signal, leave);
  try {
    return await work(draft);
  } finally {
    await rm(draft, { recursive: true, force: true });
    for (const signal of SIGNALS) process.off(signal, leave);
  }
}
