import type { ChannelHost } from "@clawgate/channel-kit";
import type { BotApi } from "./bot-api.ts";
import type { TelegramConfig } from "./config.ts";

export type Renderer = typeof import("./render.ts");

/** What every part of the channel works with. */
export interface Account {
  config: TelegramConfig;
  host: ChannelHost;
  api: BotApi;
  /** Goes through the account's proxy. */
  fetch: typeof fetch;
  /** Loaded for the first reply, since the Markdown parser takes longer to import than all the rest. */
  renderer(): Promise<Renderer>;
}

/** A group gets a new ID when it becomes a supergroup. */
export function reportMigration({ host }: Account, oldChatId: number, newChatId: number): Promise<void> {
  return host.sameParty("group", [String(newChatId), String(oldChatId)]);
}
