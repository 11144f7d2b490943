import { startFakeTelegram } from "@clawgate/channel-telegram/testing";
import { onTestFinished } from "vitest";
import { OPEN_WEBCHAT, startChat } from "./setup.ts";

/** Like `startChat`, with an open Telegram bot called `bot` beside WebChat. */
export async function startChatWithTelegram(overrides: object = {}) {
  const telegram = await startFakeTelegram();
  onTestFinished(() => telegram.close());
  const channels = { ...OPEN_WEBCHAT, telegram: { bot: { ...telegram.config, dmPolicy: "open" } } };
  return { telegram, ...(await startChat({ channels, ...overrides })) };
}
