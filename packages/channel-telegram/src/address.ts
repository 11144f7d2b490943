import { SendRefused } from "@clawgate/channel-kit";

/** A chat or one of its topics, spelled as the Bot API's parameters. */
export interface Destination {
  chat_id: number;
  message_thread_id?: number;
}

/** `42` is a private chat, `-100123` a group, and `-100123:7` one of its topics. */
export function formatAddress(chatId: number, topicId: number | undefined): string {
  return topicId === undefined ? String(chatId) : `${chatId}:${topicId}`;
}

export function parseAddress(address: string): Destination {
  const [, chat, topic] = /^(-?\d+)(?::(\d+))?$/.exec(address) ?? [];
  if (chat === undefined) {
    throw new SendRefused('A Telegram address is a chat ID such as "-100123", or "-100123:7" for a topic');
  }
  return { chat_id: Number(chat), message_thread_id: topic === undefined ? undefined : Number(topic) };
}

export function isPrivateChat(address: string): boolean {
  return !address.startsWith("-");
}
