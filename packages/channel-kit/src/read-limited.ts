import { AttachmentTooLarge } from "./errors.ts";

/** Reads a Node or web stream to its end. Past `maxBytes` it closes the stream and throws `AttachmentTooLarge`. */
export async function readLimited(stream: AsyncIterable<Uint8Array>, maxBytes: number): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of stream) {
    bytes += chunk.byteLength;
    if (bytes > maxBytes) throw new AttachmentTooLarge(maxBytes);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks, bytes);
}
