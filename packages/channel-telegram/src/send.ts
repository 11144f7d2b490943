import {
  type OutboundMessage,
  SendLater,
  type SendOptions,
  SendRefused,
  sendInParts,
} from "@clawgate/channel-kit";
import type { RichText } from "@clawgate/channel-kit/markdown";
import type { MessageEntity } from "grammy/types";
import { type Account, reportMigration } from "./account.ts";
import { parseAddress } from "./address.ts";
import { isFinalRefusal, TelegramError } from "./bot-api.ts";

/** A part is posted again only after Telegram has refused it. After a network error it may have arrived. */
export async function sendMessage(
  account: Account,
  message: Pick<OutboundMessage, "address" | "text">,
  options?: SendOptions,
): Promise<void> {
  const { api, config, host } = account;
  const { renderParts, entitiesOf, plainTextOf } = await account.renderer();
  const destination = parseAddress(message.address);
  const link_preview_options = { is_disabled: !config.linkPreviews };

  async function post(text: string, entities?: MessageEntity[]): Promise<void> {
    const attempt = (): Promise<unknown> =>
      api.sendMessage({ text, entities, link_preview_options, ...destination }, options?.signal);
    try {
      await attempt();
    } catch (error) {
      if (!(error instanceof TelegramError) || error.newChatId === undefined) throw error;
      await reportMigration(account, destination.chat_id, error.newChatId);
      destination.chat_id = error.newChatId;
      await attempt();
    }
  }

  async function sendPart(part: RichText): Promise<void> {
    const entities = entitiesOf(part);
    try {
      await post(part.text, entities);
    } catch (error) {
      // Telegram has many words for formatting that it dislikes, so any bad request gets one plain try.
      if (!entities || !(error instanceof TelegramError) || error.code !== 400) throw error;
      await post(plainTextOf(part));
      host.log.warn({ address: message.address }, "Telegram refused the formatting, so plain text was sent");
    }
  }

  try {
    await sendInParts(renderParts(message.text), options, sendPart);
  } catch (error) {
    if (error instanceof TelegramError && error.waitMs !== undefined) throw new SendLater(error.waitMs);
    // A 401 is not final: the reply can still go once the operator has replaced the token.
    throw isFinalRefusal(error) ? new SendRefused(error.message) : error;
  }
}
