import { Lane, type LaneWork, type Task } from "./lane.ts";

/** A lane for each chat that has work. An idle chat takes no memory. */
export class Lanes {
  private readonly lanes = new Map<string, Lane>();
  private isClosed = false;

  constructor(private readonly answer: LaneWork["answer"]) {}

  of(contactKey: string): Lane {
    let lane = this.lanes.get(contactKey);
    if (!lane) {
      lane = new Lane({ answer: this.answer, onIdle: () => this.lanes.delete(contactKey) });
      if (this.isClosed) lane.close();
      this.lanes.set(contactKey, lane);
    }
    return lane;
  }

  isBusy(contactKey: string): boolean {
    return this.lanes.has(contactKey);
  }

  waiting(contactKey: string): number {
    return this.lanes.get(contactKey)?.load ?? 0;
  }

  /** Runs `task` while no turn of the chat does. With `interrupts`, the turns ahead of it end at once. */
  exclusively<Result>(
    contactKey: string,
    interrupts: Task["interrupts"],
    task: () => Promise<Result>,
  ): Promise<Result> {
    if (this.isClosed) return Promise.reject(new Error("The gateway is shutting down"));
    return new Promise((resolve, reject) => {
      this.of(contactKey).add({ interrupts, run: () => task().then(resolve, reject) });
    });
  }

  async idle(): Promise<void> {
    while (this.lanes.size > 0) await Promise.all([...this.lanes.values()].map((lane) => lane.finished));
  }

  close(): void {
    this.isClosed = true;
    for (const lane of this.lanes.values()) lane.close();
  }

  abort(): void {
    for (const lane of this.lanes.values()) lane.abort();
  }
}
