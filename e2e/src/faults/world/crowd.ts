import { Prose } from "../../prose.ts";
import { CHANNELS, type ChannelName, RESET } from "../account.ts";
import { AT_LENGTH } from "./model.ts";
import type { User } from "./user.ts";
import type { World } from "./world.ts";

export interface CrowdOptions {
  seed: number;
  chatsPerChannel: number;
  /** How often somebody writes, from one to three messages at once. */
  everyMs: number;
  /** A user then makes way for a new one. The checker sees only what follows a chat's last `/reset`. */
  messagesPerChat: number;
}

/** A chat with this many messages unacknowledged waits, as people do. */
const PATIENCE = 6;
const RESET_ONE_IN = 60;

/** Users who write on all three channels. */
export class Crowd {
  private readonly random: Prose;
  private readonly users: User[];
  private timer?: NodeJS.Timeout;

  constructor(
    private readonly world: World,
    private readonly options: CrowdOptions,
  ) {
    this.random = new Prose(options.seed);
    const usersOf = (channel: ChannelName): User[] =>
      Array.from({ length: options.chatsPerChannel }, () => world.user(channel));
    this.users = CHANNELS.flatMap(usersOf);
  }

  start(): void {
    this.timer ??= setInterval(() => this.act(this.random.pick(this.users)), this.options.everyMs);
  }

  stop(): void {
    clearInterval(this.timer);
    this.timer = undefined;
  }

  private act(user: User): void {
    const { random, users, world } = this;
    const { channel, written } = user.chat;
    const waiting = written.slice(-PATIENCE).filter(({ acknowledgedAt }) => acknowledgedAt === undefined);
    if (waiting.length === PATIENCE) return;
    // What is erased must be certain: WhatsApp may lose a `/reset`, and WebChat may refuse one and take the next message.
    const isResetting = written.at(-1)?.text === RESET && waiting.length > 0;
    if (channel === "webchat" && isResetting) return;
    const mayReset = channel === "telegram" || (channel === "webchat" && waiting.length === 0);

    if (written.length >= this.options.messagesPerChat) {
      user.line.leave?.();
      users[users.indexOf(user)] = world.user(channel);
    } else if (mayReset && random.below(RESET_ONE_IN) === 0) {
      user.reset();
    } else {
      for (let burst = random.pick([1, 1, 1, 2, 3]); burst > 0; burst--) user.say(this.words());
      if (random.below(30) === 0) user.line.hangUp?.();
    }
  }

  private words(): string {
    const { random } = this;
    return random.below(20) === 0 ? AT_LENGTH : random.sentence(random.pick(["english", "chinese", "emoji"]));
  }
}
