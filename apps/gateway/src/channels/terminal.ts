import type { Channel, RunningChannel } from "@clawgate/channel-kit";
import type { Account } from "@clawgate/core";
import type { Update } from "@clawgate/core/admin";

export const TERMINAL: Account = { channel: "cli", account: "local" };

/** The owner's chat through `openclaw chat`. What nobody is there to hear is in the transcript all the same. */
export class Terminal {
  readonly listeners = new Set<(update: Update) => void>();

  private readonly channel: Channel = {
    run: async () => {},
    send: async ({ text }) => this.tell({ type: "reply", text }),
    preview: () => ({
      append: (text) => this.tell({ type: "delta", text }),
      clear: () => this.tell({ type: "clear", text: "" }),
      end: () => {},
    }),
  };

  of({ channel, account }: Account): RunningChannel | undefined {
    if (channel !== TERMINAL.channel || account !== TERMINAL.account) return undefined;
    return { channel: this.channel, status: () => ({ state: "connected" }), stop: async () => {} };
  }

  /** Its chat is then left to a gateway at which someone is listening. */
  isUnattended(account: Account): boolean {
    return this.listeners.size === 0 && this.of(account) !== undefined;
  }

  private tell(update: Update): void {
    for (const listener of this.listeners) listener(update);
  }
}
