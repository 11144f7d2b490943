import {
  type FakeTelegramOptions,
  type FakeUser,
  startFakeTelegram,
} from "@clawgate/channel-telegram/testing";
import { onTestFinished } from "vitest";
import { OPEN_WEBCHAT, startChat } from "./setup.ts";

export async function fakeTelegram(options?: FakeTelegramOptions) {
  const telegram = await startFakeTelegram(options);
  onTestFinished(() => telegram.close());
  return telegram;
}

/** Like `startChat`, with a Telegram bot called `bot` beside WebChat. It is open unless `account` says otherwise. */
export async function startChatWithTelegram(overrides: object = {}, account: object = {}) {
  const telegram = await fakeTelegram();
  const channels = {
    ...OPEN_WEBCHAT,
    telegram: { bot: { ...telegram.config, dmPolicy: "open", ...account } },
  };
  return { telegram, ...(await startChat({ channels, ...overrides })) };
}

export async function ask(user: FakeUser, ...message: Parameters<FakeUser["say"]>) {
  user.say(...message);
  return (await user.nextMessage()).text;
}
