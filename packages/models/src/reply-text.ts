import type { ModelRequest } from "@clawgate/core/model";

const OPENERS = ["<think>", "<thinking>", "<thought>"];
const FENCE = "```";
const MARKERS = [...OPENERS, FENCE];
const LONE_CLOSER = "</think>";

/**
 * Gathers and streams a reply, less the reasoning that some models write inline. A tag opens reasoning only
 * at the start of a line and outside a code block, so a reply can still talk about such tags.
 */
export class ReplyText {
  readonly #stream: ModelRequest["stream"];
  #text = "";
  /** Undecided: it may be the start of a tag. */
  #pending = "";
  #reasoning: { closer: string; text: string } | undefined;
  #position: "block-start" | "line-start" | "mid-line" = "block-start";
  #inCode = false;
  #sawReasoning = false;

  constructor(stream: ModelRequest["stream"]) {
    this.#stream = stream;
  }

  push(chunk: string): void {
    this.#pending += chunk;
    while (this.#pending !== "" && this.#advance());
  }

  /** The whole reply. */
  end(): string {
    // Never closed: at the very start it is reasoning that was cut short, and later it is ordinary text.
    if (!this.#reasoning || this.#text !== "") this.#emit((this.#reasoning?.text ?? "") + this.#pending);
    if (!this.#sawReasoning) this.#dropUnopenedReasoning();
    return this.#text.trimEnd();
  }

  /** Takes back what was streamed. */
  discard(): void {
    if (this.#text !== "") this.#stream?.clear();
    this.#text = "";
  }

  /** Consumes some of what is pending. False where that takes more input. */
  #advance(): boolean {
    if (this.#reasoning) return this.#skipReasoning(this.#reasoning);
    if (this.#position !== "mid-line") return this.#startLine();
    const lineEnd = this.#pending.indexOf("\n") + 1;
    if (lineEnd > 0) this.#position = "line-start";
    this.#emit(this.#take(lineEnd || this.#pending.length));
    return true;
  }

  #startLine(): boolean {
    if (this.#position === "block-start") this.#pending = this.#pending.trimStart();
    const marker = MARKERS.find((candidate) => this.#pending.startsWith(candidate));
    if (!marker && MARKERS.some((candidate) => candidate.startsWith(this.#pending))) return false;
    this.#position = "mid-line";
    if (marker === FENCE) this.#inCode = !this.#inCode;
    else if (marker && !this.#inCode) this.#reasoning = { closer: `</${marker.slice(1)}`, text: "" };
    return true;
  }

  #skipReasoning(reasoning: { closer: string; text: string }): boolean {
    const at = this.#pending.indexOf(reasoning.closer);
    if (at === -1) {
      reasoning.text += this.#take(Math.max(0, this.#pending.length - reasoning.closer.length));
      return false;
    }
    this.#take(at + reasoning.closer.length);
    this.#reasoning = undefined;
    this.#sawReasoning = true;
    this.#position = "block-start";
    return true;
  }

  /** Some chat templates put the opening tag in the prompt, so only the closing one shows what came before. */
  #dropUnopenedReasoning(): void {
    const at = this.#text.indexOf(LONE_CLOSER);
    if (at === -1) return;
    const before = this.#text.slice(0, at);
    const after = this.#text.slice(at + LONE_CLOSER.length).trimStart();
    const inCode = before.split("`").length % 2 === 0;
    const inSentence = /[\p{L} "'“「]$/u.test(before) && this.#text[at + LONE_CLOSER.length] !== "\n";
    if (inCode || inSentence || before.includes("<think>") || after === "") return;
    this.discard();
    this.#emit(after);
  }

  #take(length: number): string {
    const taken = this.#pending.slice(0, length);
    this.#pending = this.#pending.slice(length);
    return taken;
  }

  #emit(text: string): void {
    if (text === "") return;
    this.#text += text;
    this.#stream?.append(text);
  }
}
