/** Runs tasks that share a key one at a time, in order. An idle key takes no memory. */
export class KeyedQueue {
  private readonly tails = new Map<string, Promise<void>>();

  run<Result>(key: string, task: () => Promise<Result>): Promise<Result> {
    const previous = this.tails.get(key);
    const result = previous ? previous.then(task) : task();
    const release = (): void => {
      if (this.tails.get(key) === tail) this.tails.delete(key);
    };
    const tail = result.then(release, release);
    this.tails.set(key, tail);
    return result;
  }
}
