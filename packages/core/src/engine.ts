import { type ChannelHost, errorMessage, pause } from "@clawgate/channel-kit";
import type { InboxItem } from "./books/ledger.ts";
import { CommandRunner } from "./commands/runner.ts";
import { Compactor } from "./compaction/compactor.ts";
import { ContextCache } from "./context/context-cache.ts";
import { Prompts } from "./context/prompts.ts";
import { Courier } from "./delivery/courier.ts";
import type { Environment } from "./environment.ts";
import { Intake } from "./intake/intake.ts";
import { MAX_PAIRING_REQUESTS, PAIRING_REQUEST_MS } from "./intake/pairing.ts";
import { Directory } from "./routing/directory.ts";
import type { Account } from "./routing/session-id.ts";
import { OwnConversations } from "./sessions/conversation-reader.ts";
import { Sessions } from "./sessions/sessions.ts";
import type { SessionRef } from "./store/store.ts";
import { HOUR } from "./support/time.ts";
import { Tally } from "./tally.ts";
import { Lanes } from "./turn/lanes.ts";
import { Meter } from "./turn/meter.ts";
import { Retries } from "./turn/retries.ts";
import { Turns } from "./turn/turns.ts";

export type EngineHost = Pick<ChannelHost, "receive" | "sameParty" | "state" | "conversations">;

/** channel → intake → inbox → lane → turn → transcript → outbox → courier → channel, with compaction beside it. */
export class Engine {
  /** False in a command that holds the lock itself: its engine works only for the chats that it takes up. */
  isStarted = false;
  readonly environment: Environment;
  readonly directory: Directory;
  readonly sessions: Sessions;
  readonly prompts: Prompts;
  readonly compactor: Compactor;
  readonly courier: Courier;
  readonly lanes: Lanes;
  private readonly contexts: ContextCache;
  private readonly commands: CommandRunner;
  private readonly intake: Intake;
  private readonly stopping = new AbortController();
  private markStarted = (): void => {};
  private readonly started = new Promise<void>((resolve) => {
    this.markStarted = resolve;
  });
  private readonly takenUp = new Set<string>();
  private sweeper?: NodeJS.Timeout;

  /** Does nothing until it is started or given work. */
  constructor(given: Omit<Environment, "tally">) {
    const environment = { ...given, tally: new Tally() };
    this.environment = environment;
    const { store, books, log } = environment;
    const meter = new Meter(environment);
    this.directory = new Directory(store, books.contacts);
    this.contexts = new ContextCache(store.transcripts, log);
    this.sessions = new Sessions(environment, this.contexts);
    this.prompts = new Prompts(environment);
    this.compactor = new Compactor(environment, this.prompts, meter);
    this.courier = new Courier(environment);

    const { directory, contexts, sessions, prompts, compactor, courier } = this;
    const retries = new Retries(environment, courier, this.stopping.signal);
    const parts = {
      environment,
      store,
      directory,
      contexts,
      sessions,
      prompts,
      compactor,
      courier,
      meter,
      retries,
    };
    const turns = new Turns(parts);
    this.lanes = new Lanes((batch, signal) => turns.answer(batch, signal));
    this.commands = new CommandRunner({
      ...parts,
      lanes: this.lanes,
      letGoOf: (session) => this.letGoOf(session),
    });
    this.intake = new Intake(environment, directory, {
      waiting: (contactKey) => this.lanes.waiting(contactKey),
      accept: (item) => this.accept(item),
    });
  }

  /** Takes up what the last process left. Call it once the channels exist: their messages wait for it. */
  async start(): Promise<{ inbox: number; outbox: number }> {
    const { ledger } = this.environment.books;
    this.isStarted = true;
    const [outbox, inbox] = [await ledger.pendingOutbox(), await ledger.pendingInbox()];
    for (const item of outbox) this.courier.accept(item);
    for (const item of inbox) this.accept({ ...item, recovered: true });
    this.markStarted();
    this.sweeper = setInterval(() => void this.sweep(), HOUR).unref();
    return { inbox: inbox.length, outbox: outbox.length };
  }

  /** In an engine that is not started, works off one chat's inbox, and from then on what that chat is sent. */
  async takeUp(contactKey: string): Promise<void> {
    if (this.isStarted || this.takenUp.has(contactKey)) return;
    this.takenUp.add(contactKey);
    const inbox = await this.environment.books.ledger.pendingInbox(contactKey);
    for (const item of inbox) this.accept({ ...item, recovered: true });
    this.markStarted();
  }

  hostFor(account: Account): EngineHost {
    const { environment, directory, sessions } = this;
    return {
      receive: (message) => this.started.then(() => this.intake.receive(account, message)),
      sameParty: async (kind, ids) => void (await directory.find(account, kind, ids)),
      state: environment.books.values.channelState(account),
      conversations: new OwnConversations(environment, directory, sessions, account),
    };
  }

  /** Queues an item that is in the inbox. */
  accept(item: InboxItem): void {
    if (this.stopping.signal.aborted || !(this.isStarted || this.takenUp.has(item.contact))) return;
    if (!this.commands.accept(item)) this.lanes.of(item.contact).add(item);
  }

  /** Runs `task` while no turn of the chat does. With `interrupts`, the turns ahead of it end at once. */
  exclusively<Result>(
    contactKey: string,
    interrupts: "switch" | undefined,
    task: () => Promise<Result>,
  ): Promise<Result> {
    return this.lanes.exclusively(contactKey, interrupts, task);
  }

  /** Call before a transcript is erased, so that nothing made from it lands or is sent afterwards. */
  async letGoOf(session: SessionRef): Promise<void> {
    this.courier.drop(session);
    await this.compactor.cancel(session);
    this.contexts.forget(session);
  }

  /** Gives running turns `graceMs` to be answered. What is left stays in the queues for the next start. */
  async stop(graceMs: number): Promise<void> {
    this.stopping.abort();
    clearInterval(this.sweeper);
    this.lanes.close();
    await this.compactor.stop();

    const timer = new AbortController();
    await Promise.race([this.lanes.idle().then(() => this.courier.idle()), pause(graceMs, timer.signal)]);
    timer.abort();
    this.lanes.abort();
    await this.lanes.idle();
    await this.courier.stop();
  }

  /** Drops the bookkeeping that has outlived its use. It runs hourly, and may run at any other time. */
  async sweep(): Promise<void> {
    const { store, books, log } = this.environment;
    const now = Date.now();
    const statements = [
      ...books.ledger.sweep(now),
      books.values.sweep(now),
      ...books.contacts.dropPairingRequests(now - PAIRING_REQUEST_MS, MAX_PAIRING_REQUESTS),
    ];
    await store.database
      .commit(statements, "lazy")
      .catch((error: unknown) =>
        log.warn({ problem: errorMessage(error) }, "Could not tidy the bookkeeping"),
      );
  }
}
