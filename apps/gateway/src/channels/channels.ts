import type { IncomingMessage, ServerResponse } from "node:http";
import type { Duplex } from "node:stream";
import {
  type Channel,
  type ChannelHost,
  type ChannelStatus,
  ChannelStopped,
  errorMessage,
  type RunningChannel,
  supervise,
} from "@clawgate/channel-kit";
import { type Account, accountKey } from "@clawgate/core";
import type { AccountPlan } from "./plugins.ts";

export type HostFactory = (account: Account) => Omit<ChannelHost, "markHealthy">;

interface Entry {
  plan: AccountPlan;
  running: RunningChannel;
}

/** The accounts that are running. Each is supervised on its own, so none can stop another. */
export class Channels {
  private readonly entries = new Map<string, Entry>();

  constructor(private readonly hostFor: HostFactory) {}

  /** Starts, stops and restarts what differs from `plans`. Calls must not overlap. */
  async apply(plans: readonly AccountPlan[]): Promise<void> {
    const wanted = new Map(plans.map((plan) => [accountKey(plan), plan]));
    const outdated = [...this.entries].filter(
      ([key, { plan }]) => wanted.get(key)?.fingerprint !== plan.fingerprint,
    );
    // The old connection lets go first, so that a bot is never polled twice.
    await Promise.all(outdated.map(([, { running }]) => running.stop()));
    for (const [key] of outdated) this.entries.delete(key);
    for (const [key, plan] of wanted) {
      if (!this.entries.has(key)) this.entries.set(key, { plan, running: this.start(plan) });
    }
  }

  of(account: Account): RunningChannel | undefined {
    return this.entries.get(accountKey(account))?.running;
  }

  statuses(): (Account & ChannelStatus)[] {
    return [...this.entries.values()].map(({ plan: { channel, account }, running }) => ({
      channel,
      account,
      ...running.status(),
    }));
  }

  handleRequest(request: IncomingMessage, response: ServerResponse): boolean {
    return this.someChannel((channel) => channel.handleRequest?.(request, response));
  }

  handleUpgrade(request: IncomingMessage, socket: Duplex, head: Buffer): boolean {
    return this.someChannel((channel) => channel.handleUpgrade?.(request, socket, head));
  }

  private someChannel(handles: (channel: Channel) => boolean | undefined): boolean {
    return [...this.entries.values()].some(({ running }) => handles(running.channel));
  }

  private start({ channel, account, plugin, config }: AccountPlan): RunningChannel {
    const host = this.hostFor({ channel, account });
    try {
      return supervise(plugin, config, host);
    } catch (error) {
      const fail = (): Promise<never> => Promise.reject(new ChannelStopped(errorMessage(error)));
      return supervise({ ...plugin, create: () => ({ run: fail, send: fail }) }, config, host);
    }
  }
}
