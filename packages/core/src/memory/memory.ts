import type { DocumentRef, Documents } from "../store/store.ts";

export const MAX_ENTRY_CHARACTERS = 2000;
const MAX_MEMORY_CHARACTERS = 500_000;

/** A vague `/forget` must not wipe a memory. */
const MAX_FORGOTTEN_AT_ONCE = 3;

export type SaveResult = "saved" | "known" | "empty" | "too-long" | "full";
export type ForgetResult = { matches: number; removed: boolean };

/** One person's memory with one agent: Markdown in which each line is an entry. */
export class Memory {
  private readonly document: DocumentRef;

  constructor(
    private readonly documents: Documents,
    readonly agent: string,
    readonly person: string,
  ) {
    this.document = { agent, kind: "memory", person };
  }

  read(): Promise<string> {
    return this.documents.read(this.document);
  }

  /** Saving the same thing twice changes nothing, so a turn that is repeated after a crash does no harm. */
  async save(text: string): Promise<SaveResult> {
    const entry = text.replace(/\s+/g, " ").trim();
    if (entry === "") return "empty";
    if (entry.length > MAX_ENTRY_CHARACTERS) return "too-long";
    let result: SaveResult = "full";
    await this.documents.update(this.document, (memory) => {
      if (memory.length > MAX_MEMORY_CHARACTERS) return memory;
      const updated = withLines(memory, [`- ${entry}`]);
      result = updated === memory ? "known" : "saved";
      return updated;
    });
    return result;
  }

  /** Removes the entry that is `text`, or else the few that contain it. */
  async forget(text: string): Promise<ForgetResult> {
    const wanted = comparable(text);
    let result: ForgetResult = { matches: 0, removed: false };
    if (wanted === "") return result;
    await this.documents.update(this.document, (memory) => {
      const lines = memory.split("\n");
      const same = lines.filter((line) => entryOf(line) === entryOf(text));
      const exact = same.length > 0 ? same : lines.filter((line) => comparable(line) === wanted);
      const matches = exact.length > 0 ? exact : lines.filter((line) => comparable(line).includes(wanted));
      const removed = exact.length > 0 || (matches.length > 0 && matches.length <= MAX_FORGOTTEN_AT_ONCE);
      result = { matches: matches.length, removed };
      if (!removed) return memory;
      const rest = lines.filter((line) => !matches.includes(line)).join("\n");
      return rest.trim() === "" ? "" : rest;
    });
    return result;
  }

  /** Moves another memory into this one. It copies before it deletes, so a crash between loses nothing. */
  async absorb(person: string): Promise<void> {
    if (person === this.person) return;
    const source: DocumentRef = { agent: this.agent, kind: "memory", person };
    const moved = await this.documents.read(source);
    if (moved === "") return;
    await this.documents.update(this.document, (memory) => withLines(memory, moved.split("\n")));
    await this.documents.update(source, (memory) => (memory === moved ? "" : memory));
  }
}

function withLines(memory: string, lines: readonly string[]): string {
  const known = new Set(["", ...memory.split("\n").map(entryOf)]);
  const added = lines.filter((line) => !known.has(entryOf(line)));
  if (added.length === 0) return memory;
  const separator = memory === "" || memory.endsWith("\n") ? "" : "\n";
  return `${memory}${separator}${added.join("\n")}\n`;
}

/** Letter case stays, since a code that differs only in case is a correction and not a repeat. */
function entryOf(line: string): string {
  return line
    .replace(/^\s*([-*+]\s+)+/, "")
    .replace(/\s+/g, " ")
    .trim();
}

function comparable(line: string): string {
  return entryOf(line.normalize("NFKC")).toLowerCase();
}
