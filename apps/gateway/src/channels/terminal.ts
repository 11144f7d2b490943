import type { Channel, RunningChannel } from "@clawgate/channel-kit";
import { type Account, type Cluster, Mutex } from "@clawgate/core";
import type { Update } from "@clawgate/core/admin";

const TERMINAL: Account = { channel: "cli", account: "local" };

/** The owner's chat through `openclaw chat`. What nobody is there to hear is in the transcript all the same. */
export class Terminal {
  readonly account = TERMINAL;
  private readonly turns: Mutex;
  private listener?: (update: Update) => void;

  private readonly channel: Channel = {
    run: async () => {},
    send: async ({ text, kind = "reply" }) => this.tell({ type: kind, text }),
    preview: () => ({
      append: (text) => this.tell({ type: "delta", text }),
      clear: () => this.tell({ type: "clear", text: "" }),
      end: () => {},
    }),
  };

  constructor(cluster: Cluster | undefined) {
    this.turns = new Mutex(cluster, "terminal");
  }

  /** Terminals take turns, so that each hears the answers to what it said, and no others. */
  attend<Result>(listener: (update: Update) => void, talk: () => Promise<Result>): Promise<Result> {
    return this.turns.run("owner", () => {
      this.listener = listener;
      return talk().finally(() => {
        this.listener = undefined;
      });
    });
  }

  of({ channel, account }: Account): RunningChannel | undefined {
    if (channel !== TERMINAL.channel || account !== TERMINAL.account) return undefined;
    return { channel: this.channel, status: () => ({ state: "connected" }), stop: async () => {} };
  }

  /** Its chat is then left to a gateway at which someone is listening. */
  isUnattended(account: Account): boolean {
    return this.listener === undefined && this.of(account) !== undefined;
  }

  private tell(update: Update): void {
    this.listener?.(update);
  }
}
