import type { ChannelPlugin } from "@clawgate/channel-kit";
import { createChannel } from "./channel.ts";
import { configSchema, type WhatsAppConfig, type WhatsAppConfigInput } from "./config.ts";

export { configSchema, type WhatsAppConfig, type WhatsAppConfigInput };

const whatsapp: ChannelPlugin<WhatsAppConfig, WhatsAppConfigInput> = { configSchema, create: createChannel };

export default whatsapp;
