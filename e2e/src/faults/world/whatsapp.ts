import type { FakeWhatsApp } from "@clawgate/channel-whatsapp/testing";
import type { ChatAccount, Written } from "../account.ts";
import type { Line } from "./user.ts";

/** WhatsApp's users. A message is acknowledged by its receipt. */
export class WhatsAppSide {
  /** By phone number and by LID. */
  private readonly chats = new Map<string, ChatAccount>();
  private readonly unacknowledged = new Map<string, Written>();
  private sent = 0;

  constructor(readonly fake: FakeWhatsApp) {
    fake.events.on("acknowledged", (id) => {
      const message = this.unacknowledged.get(id);
      if (message) message.acknowledgedAt = performance.now();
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
}
