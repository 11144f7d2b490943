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
import { OperatorError } from "@clawgate/core/admin";
import type { AccountPlan } from "./plugins.ts";

export type HostFactory = (account: Account) => Omit<ChannelHost, "markHealthy">;

interface Entry {
  plan: AccountPlan;
  running: RunningChannel;
}

/** The accounts that are running. Each is supervised on its own, so none can stop another. */
export class Channels {
  private readonly entries = new Map<string, Entry>();
  private readonly held = new Set<string>();
  private plans: readonly AccountPlan[] = [];
  private changing = Promise.resolve();

  constructor(private readonly hostFor: HostFactory) {}

  /** Starts, stops and restarts what differs from `plans`. */
  apply(plans: readonly AccountPlan[]): Promise<void> {
    this.plans = plans;
    this.changing = this.changing.then(() => this.reconcile());
    return this.changing;
  }

  /** Keeps an account off the platform during `task`, and starts it afresh afterwards. */
  async whileStopped<Result>(account: Account, task: () => Promise<Result>): Promise<Result> {
    const key = accountKey(account);
    if (this.held.has(key)) throw new OperatorError(`A login for ${key} is under way already.`);
    this.held.add(key);
    try {
      await this.apply(this.plans);
      return await task();
    } finally {
      this.held.delete(key);
      await this.apply(this.plans);
    }
  }

  of(account: Account): RunningChannel | undefined {
    return this.entries.get(accountKey(account))?.running;
  }

  statuses(): (Account & ChannelStatus)[] {
    return this.plans.map(({ channel, account }) => {
      const status = this.of({ channel, account })?.status() ?? { state: "stopped" };
      return { channel, account, ...status };
    });
  }

  handleRequest(request: IncomingMessage, response: ServerResponse): boolean {
    return this.someChannel((channel) => channel.handleRequest?.(request, response));
  }

  handleUpgrade(request: IncomingMessage, socket: Duplex, head: Buffer): boolean {
    return this.someChannel((channel) => channel.handleUpgrade?.(request, socket, head));
  }

  private async reconcile(): Promise<void> {
    const wanted = new Map(this.plans.map((plan) => [accountKey(plan), plan]));
    for (const key of this.held) wanted.delete(key);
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
