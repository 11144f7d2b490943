import type { SendOptions } from "./channel.ts";

/** Sends the parts that an earlier attempt did not, one at a time, and reports progress between them. */
export async function sendInParts<Part>(
  parts: readonly Part[],
  options: SendOptions | undefined,
  sendPart: (part: Part, index: number) => Promise<void>,
): Promise<void> {
  for (const [index, part] of parts.entries()) {
    if (index < (options?.partsSent ?? 0)) continue;
    options?.signal?.throwIfAborted();
    await sendPart(part, index);
    if (index < parts.length - 1) await options?.onProgress?.(index + 1);
  }
}
