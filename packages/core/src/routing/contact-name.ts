const MAX_NAME_BYTES = 64;

/** A name that is safe in a session ID, a file name on any system and a terminal. */
export function contactName(label: string, suffix = ""): string {
  const cleaned = label
    .slice(0, 4 * MAX_NAME_BYTES)
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}_.@+-]+/gu, "-")
    .replace(/^[.-]+|[.-]+$/g, "");
  const room = new Uint8Array(MAX_NAME_BYTES - Buffer.byteLength(suffix));
  const { read } = new TextEncoder().encodeInto(cleaned, room);
  return (cleaned.slice(0, read) || "contact") + suffix;
}
