import type { ReplyFrame } from "./protocol.ts";

const MAX_FRAMES = 1000;
const MAX_FRAMES_EACH = 20;
const MAX_LENGTH = 2_000_000;
const MAX_AGE_MS = 10 * 60_000;

interface Waiting {
  address: string;
  frame: ReplyFrame;
  since: number;
}

/** Keeps what no history holds, for a visitor whose tabs are all closed. The oldest goes first. */
export class Backlog {
  private readonly waiting = new Set<Waiting>();
  private length = 0;

  add(address: string, frame: ReplyFrame): void {
    const own = this.waitingFor(address);
    if (own.some((item) => item.frame.id === frame.id)) return;
    if (own[0] && own.length >= MAX_FRAMES_EACH) this.remove(own[0]);
    this.waiting.add({ address, frame, since: Date.now() });
    this.length += frame.text.length;
    this.trim();
  }

  take(address: string): ReplyFrame[] {
    this.trim();
    const own = this.waitingFor(address);
    for (const item of own) this.remove(item);
    return own.map((item) => item.frame);
  }

  private trim(): void {
    for (const oldest of this.waiting) {
      const fits = this.waiting.size <= MAX_FRAMES && this.length <= MAX_LENGTH;
      if (fits && Date.now() - oldest.since <= MAX_AGE_MS) return;
      this.remove(oldest);
    }
  }

  private waitingFor(address: string): Waiting[] {
    return [...this.waiting].filter((item) => item.address === address);
  }

  private remove(item: Waiting): void {
    this.waiting.delete(item);
    this.length -= item.frame.text.length;
  }
}
