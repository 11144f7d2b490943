import type { ChannelStatus } from "@clawgate/channel-kit";
import type { Account } from "@clawgate/core";
import { writeOperation } from "@clawgate/core/admin";
import { z } from "zod";
import type { AdminContext } from "./context.ts";

export interface ChannelsReport {
  gatewayRunning: boolean;
  accounts: (Account & ChannelStatus)[];
}

export const channelStatus = writeOperation({
  name: "channels.status",
  input: z.strictObject({}),
  run: (context: AdminContext) => reportChannels(context),
});

export async function reportChannels({ gateway, loadedConfig }: AdminContext): Promise<ChannelsReport> {
  if (gateway) return { gatewayRunning: true, accounts: gateway.channels.statuses() };
  const { enabledAccounts } = await import("../config/accounts.ts");
  const accounts = enabledAccounts(loadedConfig().config);
  return {
    gatewayRunning: false,
    accounts: accounts.map(({ channel, account }) => ({ channel, account, state: "stopped" })),
  };
}
