import { type ChatAccount, RESET, type Written } from "../account.ts";
import { mark } from "../marks.ts";

/** A platform's side of one chat. It keeps trying until a message is acknowledged, and notes what it is shown. */
export interface Line {
  send(message: Written): void;
  /** Drops the connection, where the user has one. It comes back by itself. */
  hangUp?(): void;
  /** Stops keeping a connection, once all is acknowledged. */
  leave?(): void;
}

/** One person in one chat. */
export class User {
  constructor(
    readonly chat: ChatAccount,
    readonly line: Line,
  ) {}

  say(words: string): Written {
    return this.write(`${mark("ask", this.chat.name, this.chat.written.length + 1)} ${words}`);
  }

  reset(): Written {
    return this.write(RESET);
  }

  private write(text: string): Written {
    const message = { number: this.chat.written.length + 1, text, writtenAt: performance.now() };
    this.chat.written.push(message);
    this.line.send(message);
    return message;
  }
}
