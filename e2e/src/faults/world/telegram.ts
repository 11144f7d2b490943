import type { FakeTelegram } from "@clawgate/channel-telegram/testing";
import type { ChatAccount, Written } from "../account.ts";
import type { Line } from "./user.ts";

const WATCH_MS = 5;

/** Telegram's users. A message is acknowledged once a poll's offset has taken it out of the queue. */
export class TelegramSide {
  private readonly unconfirmed = new Map<number, Written>();
  private readonly watch = setInterval(() => this.noteConfirmed(), WATCH_MS);

  constructor(readonly fake: FakeTelegram) {}

  open(chat: ChatAccount): Line {
    const user = this.fake.user(chat.name);
    chat.session = `telegram:bot:${chat.name}`;
    void (async () => {
      for (;;) {
        const { text } = await user.nextMessage();
        chat.shown.push({ text, at: performance.now() });
      }
    })();
    return {
      send: (message) => {
        this.unconfirmed.set(this.fake.updates.nextId, message);
        user.say(message.text);
      },
    };
  }

  close(): Promise<void> {
    clearInterval(this.watch);
    return this.fake.close();
  }

  private noteConfirmed(): void {
    const oldestPending = this.fake.updates.pending[0]?.update_id ?? Number.POSITIVE_INFINITY;
    for (const [id, message] of this.unconfirmed) {
      if (id >= oldestPending) return;
      message.acknowledgedAt = performance.now();
      this.unconfirmed.delete(id);
    }
  }
}
