import { expect } from "vitest";
import { fakeModel, install, modelConfig, OPEN_WEBCHAT } from "../setup.ts";
import { ask, fakeTelegram } from "../telegram.ts";
import { linkWhatsApp } from "../whatsapp.ts";

/** One side of a private chat or a group, on any channel. */
export interface Chat {
  key: string;
  ask(text: string): Promise<string>;
  /** The next message that the gateway sends unasked. */
  next(): Promise<string>;
}

export const codeIn = (offer: string) => /\/link (\w{8})/.exec(offer)?.[1] ?? "";

/** A gateway that is open on Telegram, WhatsApp and WebChat. */
export async function startAllChannels(overrides: object = {}, groups: readonly number[] = []) {
  const [home, model, telegram] = [install(), await fakeModel(), await fakeTelegram()];
  const whatsapp = await linkWhatsApp(home);
  home.configure({
    model: modelConfig(model),
    channels: {
      ...OPEN_WEBCHAT,
      telegram: { bot: { ...telegram.config, dmPolicy: "open", groups: groups.map(String) } },
      whatsapp: { phone: { socketUrl: whatsapp.socketUrl, dmPolicy: "open" } },
    },
    limits: { messagesPerMinute: 1_000_000 },
    ...overrides,
  });
  const gateway = await home.start();

  function onTelegram(name: string) {
    const user = telegram.user(name);
    return {
      user,
      key: `telegram:bot:${name}`,
      ask: (text: string) => ask(user, text),
      next: async () => (await user.nextMessage()).text,
    };
  }

  function onWhatsApp(phone: string): Chat {
    const from = { phone, lid: `1${phone}` };
    let taken = 0;
    async function next() {
      await expect.poll(() => whatsapp.received(from).length, { interval: 5 }).toBeGreaterThan(taken);
      return whatsapp.received(from)[taken++] ?? "";
    }
    return {
      key: `whatsapp:phone:${phone}`,
      ask: (text) => whatsapp.deliver(text, { from }).then(next),
      next,
    };
  }

  async function onWebChat(): Promise<Chat> {
    const visitor = await gateway.visitor();
    return {
      key: visitor.session,
      ask: (text) => visitor.ask(text),
      next: async () => (await visitor.nextReply()).text,
    };
  }

  return { home, model, gateway, telegram, onTelegram, onWhatsApp, onWebChat };
}
