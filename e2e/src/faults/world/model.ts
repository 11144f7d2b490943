import type { FakeModel, FakeReply, FakeRequest } from "@clawgate/models/testing";
import { Prose } from "../../prose.ts";
import { type Account, lastReset } from "../account.ts";
import { type Mark, mark, marksIn } from "../marks.ts";

/** A message with these words is answered at a length that Telegram takes in two parts. */
export const AT_LENGTH = "Answer at length.";
const PART_CHARACTERS = 2500;

export type ModelFault = "error" | "429" | "cut stream" | "hang";

/** Answers with the marks of what it was asked, and checks every prompt for what does not belong in it. */
export class MarkingModel {
  /** Each of the next calls suffers one. */
  readonly faults: ModelFault[] = [];
  private readonly prose: Prose;
  private calls = 0;

  constructor(
    readonly fake: FakeModel,
    private readonly account: Account,
    seed: number,
  ) {
    this.prose = new Prose(seed);
    fake.respond((request) => this.respond(request));
  }

  private respond(request: FakeRequest): FakeReply | Promise<never> {
    const reply = this.write(request);
    switch (this.faults.shift()) {
      case "error":
        return { status: 500 };
      case "429":
        return { status: 429, headers: { "retry-after": "1" } };
      case "cut stream":
        return { ...reply, cutAfter: 1 };
      case "hang":
        return new Promise(() => {});
      default:
        return reply;
    }
  }

  private write({ messages, lastUserText }: FakeRequest): FakeReply {
    const marks = marksIn(messages.map(({ content }) => String(content)).join("\n"));
    const chat = marks.at(-1)?.chat ?? "";
    const newest = Math.max(...marks.map(({ number }) => number));
    this.inspect(marks, chat, newest);
    if (String(messages[0]?.content).startsWith("You summarise"))
      return { text: mark("summary", chat, newest) };

    const call = ++this.calls;
    const part = (index: number, words: string): string[] => [
      mark("reply", chat, newest, call, index),
      ` ${words}\n\n`,
    ];
    const chunkDelayMs = this.prose.below(25);
    if (!lastUserText.endsWith(AT_LENGTH))
      return { text: part(1, this.prose.sentence("english")), chunkDelayMs };
    const filler = "and so on ".repeat(PART_CHARACTERS / 10).trim();
    return { text: [...part(1, filler), ...part(2, filler)], chunkDelayMs };
  }

  private inspect(marks: readonly Mark[], name: string, newest: number): void {
    const { chats, violations } = this.account;
    const chat = chats.findLast((candidate) => candidate.name === name);
    const erasedUpTo = chat ? lastReset(chat, newest) : 0;
    for (const found of marks) {
      const detail = `A prompt holds ${found.text}`;
      if (found.chat !== name) violations.push({ kind: "wrong-chat", chat: name, detail });
      else if (found.number < erasedUpTo) violations.push({ kind: "not-erased", chat: name, detail });
    }
  }
}
