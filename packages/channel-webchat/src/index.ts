import type { ChannelPlugin } from "@clawgate/channel-kit";
import { WebChatChannel } from "./channel.ts";
import { configSchema, type WebChatConfig, type WebChatConfigInput } from "./config.ts";

export * from "./config.ts";
export * from "./protocol.ts";

const webchat: ChannelPlugin<WebChatConfig, WebChatConfigInput> = {
  configSchema,
  isShared: () => true,
  create: (config, host) => new WebChatChannel(config, host),
};

export default webchat;
