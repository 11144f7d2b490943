// What the outside world knows, kept with no help from the gateway. Times are `performance.now()`.

export const CHANNELS = ["telegram", "whatsapp", "webchat"] as const;
export type ChannelName = (typeof CHANNELS)[number];

export const RESET = "/reset";

export interface Written {
  /** From 1, in its chat. */
  number: number;
  text: string;
  writtenAt: number;
  acknowledgedAt?: number;
  /** The gateway once said that it had not taken it, so a later message may be stored first. */
  wasRefused?: boolean;
}

export interface Shown {
  text: string;
  at: number;
}

export interface ChatAccount {
  /** As in its marks. */
  name: string;
  channel: ChannelName;
  /** Empty until a WebChat visitor has been welcomed. */
  session: string;
  written: Written[];
  /** What the gateway put on this person's screen, oldest first. */
  shown: Shown[];
}

export interface Violation {
  kind:
    | "unacknowledged"
    | "lost"
    | "stored-twice"
    | "out-of-order"
    | "unanswered"
    | "answered-twice"
    | "wrong-chat"
    | "repeated"
    | "not-erased"
    | "gateway-failed";
  chat?: string;
  detail: string;
}

export class Account {
  readonly chats: ChatAccount[] = [];
  /** When a gateway died or froze, or Telegram's answer to a send was cut off. Each may repeat one part a chat. */
  readonly breaks: number[] = [];
  /** What was seen to be wrong as it happened, such as in a prompt. */
  readonly violations: Violation[] = [];

  private opened = 0;

  open(channel: ChannelName): ChatAccount {
    const chat = {
      name: `${channel === "webchat" ? "v" : channel[0]}${++this.opened}`,
      channel,
      session: "",
      written: [],
      shown: [],
    };
    this.chats.push(chat);
    return chat;
  }

  /** For a chat whose transcript is deleted on purpose. */
  forget(chat: ChatAccount): void {
    this.chats.splice(this.chats.indexOf(chat), 1);
  }
}

/** The number of the chat's last `/reset` up to message `upTo`, or 0. */
export function lastReset({ written }: ChatAccount, upTo = written.length): number {
  return written.findLast(({ number, text }) => number <= upTo && text === RESET)?.number ?? 0;
}
