/** Lets callers share a sync. One that is already running may have missed their writes, so they share the next. */
export class SharedSync {
  private running: Promise<unknown> = Promise.resolve();
  private next?: Promise<unknown>;

  constructor(private readonly sync: () => Promise<unknown>) {}

  /** One that has yet to start covers whatever is written now. */
  get isComing(): boolean {
    return this.next !== undefined;
  }

  request(): Promise<unknown> {
    this.next ??= this.running.then(() => {
      this.next = undefined;
      const synced = this.sync();
      this.running = synced.catch(() => {});
      return synced;
    });
    return this.next;
  }

  async idle(): Promise<void> {
    await Promise.allSettled([this.next, this.running]);
  }
}
