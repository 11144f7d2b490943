import { setMaxListeners } from "node:events";
import { startFakeTelegram } from "@clawgate/channel-telegram/testing";
import { FakeWhatsApp } from "@clawgate/channel-whatsapp/testing";
import { startFakeModel } from "@clawgate/models/testing";
import { Prose } from "../../prose.ts";
import { Account, type ChannelName, type ChatAccount } from "../account.ts";
import { check, type ReadTranscript, untilSettled, type Verdict } from "../checker/check.ts";
import { MarkingModel } from "./model.ts";
import { TelegramSide } from "./telegram.ts";
import { User } from "./user.ts";
import { WebVisitor } from "./web-visitor.ts";
import { WhatsAppSide } from "./whatsapp.ts";

/** Whose state needs `world.whatsapp.fake.seedLogin` before a gateway starts. */
export const WHATSAPP_ACCOUNT = { channel: "whatsapp", account: "phone" };

/** Small, so that chats are compacted often. */
const CONTEXT_WINDOW = 4000;
/** Longer than the gateway's longest back-off. */
const SETTLE_MS = 90_000;

/** All that is outside the gateways: the platforms, the model, the users, and the account of what they saw. */
export class World {
  /** The gateways that WebChat's visitors may connect to. Whoever runs the gateways keeps it current. */
  readonly urls = new Set<string>();
  private readonly visitors = new Map<ChatAccount, WebVisitor>();
  /** How many messages each chat had when it was last found settled. */
  private readonly settled = new Map<ChatAccount, number>();
  private readonly closing = new AbortController();

  private constructor(
    readonly account: Account,
    readonly model: MarkingModel,
    readonly telegram: TelegramSide,
    readonly whatsapp: WhatsAppSide,
    private readonly random: Prose,
  ) {
    setMaxListeners(0, this.closing.signal);
  }

  static async start(seed: number): Promise<World> {
    const account = new Account();
    const model = new MarkingModel(await startFakeModel({ record: false }), account, seed);
    const telegram = new TelegramSide(await startFakeTelegram());
    return new World(account, model, telegram, new WhatsAppSide(await FakeWhatsApp.start()), new Prose(seed));
  }

  /** The `openclaw.json` of a gateway in this world. */
  get config(): object {
    const timeouts = { firstTokenMs: 2000, betweenTokensMs: 2000 };
    return {
      model: { name: "fake", baseUrl: this.model.fake.baseUrl, contextWindow: CONTEXT_WINDOW, timeouts },
      compaction: { keepRecent: 4 },
      limits: { messagesPerMinute: 1_000_000 },
      channels: {
        telegram: { bot: { ...this.telegram.fake.config, pollTimeoutSeconds: 1, dmPolicy: "open" } },
        whatsapp: { phone: { socketUrl: this.whatsapp.fake.socketUrl, dmPolicy: "open" } },
        webchat: { default: { dmPolicy: "open" } },
      },
    };
  }

  /** Someone new, in a chat of their own. */
  user(channel: ChannelName): User {
    const chat = this.account.open(channel);
    if (channel !== "webchat") return new User(chat, this[channel].open(chat));
    const visitor = new WebVisitor(chat, () => this.random.pick([...this.urls]), this.closing.signal);
    this.visitors.set(chat, visitor);
    return new User(chat, visitor);
  }

  /** Call when a gateway dies or freezes. Only this excuses a repeat on Telegram. */
  noteCrash(): void {
    this.account.breaks.push(performance.now());
  }

  /** Waits until all that has been written is answered. False where that takes too long, or `signal` aborts. */
  async settle(read: ReadTranscript, signal = AbortSignal.timeout(SETTLE_MS)): Promise<boolean> {
    const chats = this.account.chats.filter((chat) => this.settled.get(chat) !== chat.written.length);
    for (const chat of chats) this.visitors.get(chat)?.visit();
    const open = await untilSettled(this.account, read, chats, signal);
    for (const chat of chats.filter((candidate) => !open.includes(candidate))) {
      this.settled.set(chat, chat.written.length);
      this.visitors.get(chat)?.leave();
    }
    return open.length === 0;
  }

  /** Checks every chat since the start. Settle first. */
  async verdict(read: ReadTranscript): Promise<Verdict> {
    const verdict = await check(this.account, read);
    for (const detail of [...this.whatsapp.fake.faults, ...this.model.fake.refusals]) {
      verdict.violations.push({ kind: "gateway-failed", detail });
    }
    return verdict;
  }

  async close(): Promise<void> {
    this.closing.abort();
    await Promise.all([this.telegram.close(), this.whatsapp.fake.close(), this.model.fake.close()]);
  }
}
