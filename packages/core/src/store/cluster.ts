/**
 * What gateways that share a store coordinate through. Locks and writes are lost together, so a process that has
 * lost a lock can write nothing more, and has to open the store again.
 */
export interface Cluster {
  /** Aborts once the locks are gone. From then on every call to the store rejects. */
  lost: AbortSignal;
  /** Never waits. Call it only for a lock that this process does not hold. */
  tryLock(name: string): Promise<boolean>;
  /** Whoever takes the lock next sees all that was written before this. */
  unlock(name: string): Promise<void>;
  /** Reaches the other processes in order, after all that was written before it. */
  publish(topic: string, message: string): Promise<void>;
  /** Returns the function that ends it. */
  subscribe(topic: string, listener: (message: string) => void): () => void;
  /** Counts one use of `key`, and resolves to all processes' uses of it in the current window. */
  countUse(key: string, windowMs: number): Promise<number>;
}
