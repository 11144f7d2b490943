import { useWording } from "@clawgate/channel-webchat/page";
import { en, type Words } from "./en.ts";
import { zh } from "./zh.ts";

/** In the language of the parts that are shared with the chat page. */
export function useWords(): Words {
  return useWording().tag === "en" ? en : zh;
}

const CHANNEL_NAMES = new Map([
  ["telegram", "Telegram"],
  ["whatsapp", "WhatsApp"],
  ["webchat", "WebChat"],
]);

export function channelName(channel: string): string {
  return CHANNEL_NAMES.get(channel) ?? channel;
}
