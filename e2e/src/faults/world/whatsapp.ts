import type { FakeWhatsApp } from "@clawgate/channel-whatsapp/testing";
import type { ChatAccount, Written } from "../account.ts";
import type { Line } from "./user.ts";

/** WhatsApp's users. A message is acknowledged by its receipt. */
export class WhatsAppSide {
  /** By phone number and by LID. */
  private readonly chats = new Map<string, ChatAccount>();
  private readonly unacknowledged = new Map<string, Written>();
  private lastAcknowledged?: Written;
  private crashedAt?: number;
  private sent = 0;

  constructor(readonly fake: FakeWhatsApp) {
    fake.events.on("connected", () => this.noteWindow());
    fake.events.on("acknowledged", (id) => {
      this.lastAcknowledged = this.unacknowledged.get(id);
      if (this.lastAcknowledged) this.lastAcknowledged.acknowledgedAt = performance.now();
      this.unacknowledged.delete(id);
    });
    fake.events.on("sent", ({ to, text }) => {
      this.chats.get(to.replace(/@.*/, ""))?.shown.push({ text, at: performance.now() });
    });
  }

  open(chat: ChatAccount): Line {
    const from = {
      phone: String(15_551_000_000 + this.chats.size),
      lid: String(200_000_000_000 + this.chats.size),
    };
    this.chats.set(from.phone, chat).set(from.lid, chat);
    chat.session = `whatsapp:phone:${from.phone}`;
    return {
      send: (message) => {
        const id = `3A${String(++this.sent).padStart(18, "0")}`;
        this.unacknowledged.set(id, message);
        void this.fake.deliver(message.text, { from, id });
      },
    };
  }

  noteCrash(at: number): void {
    this.crashedAt ??= at;
  }

  /**
   * Messages are taken one at a time, so the one in hand at a crash was the last to get a receipt or the next to
   * get one. This waits for the next connection, by when the dead one's last receipts have been read.
   */
  private noteWindow(): void {
    const { crashedAt } = this;
    if (crashedAt === undefined) return;
    this.crashedAt = undefined;
    const [next] = this.unacknowledged.values();
    for (const message of [this.lastAcknowledged, next]) {
      if (message && message.writtenAt < crashedAt) {
        message.receiptWindows = [...(message.receiptWindows ?? []), crashedAt];
      }
    }
    this.lastAcknowledged = undefined;
  }
}
