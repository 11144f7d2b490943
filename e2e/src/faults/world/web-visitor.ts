import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import type { HistoryEntry } from "@clawgate/channel-kit";
import type { TestVisitor } from "@clawgate/channel-webchat/testing";
import { WebSocket } from "ws";
import type { ChatAccount, Written } from "../account.ts";
import type { Line } from "./user.ts";

type ServerFrame = TestVisitor["frames"][number];
type HistoryFrame = Extract<ServerFrame, { type: "welcome" | "earlier" }>;

const RECONNECT_MS = 50;
const RESEND_MS = 200;
/** A frozen gateway accepts a connection and says nothing. */
const SILENCE_MS = 5000;

/** Behaves as the page does: reconnects, catches up from the history, and resends what has no ack. */
export class WebVisitor implements Line {
  private readonly unacknowledged = new Map<string, Written>();
  private readonly shownIds = new Set<string>();
  private token?: string;
  private socket?: WebSocket;
  private isWelcomed = false;
  /** While earlier pages are being fetched: what has come so far, oldest first. */
  private catchingUp?: Pick<HistoryEntry, "id" | "role" | "content">[];
  private isLeaving = false;
  private isRunning = false;

  constructor(
    private readonly chat: ChatAccount,
    private readonly pickUrl: () => string | undefined,
    private readonly closed: AbortSignal,
  ) {}

  send(message: Written): void {
    this.unacknowledged.set(String(message.number), message);
    this.transmit(message);
    this.visit();
  }

  /** Connects, and stays until `leave`. */
  visit(): void {
    this.isLeaving = false;
    if (!this.isRunning) void this.stayConnected();
  }

  hangUp(): void {
    this.socket?.terminate();
  }

  leave(): void {
    this.isLeaving = true;
    if (this.unacknowledged.size === 0) this.hangUp();
  }

  private async stayConnected(): Promise<void> {
    this.isRunning = true;
    while (!this.closed.aborted && !(this.isLeaving && this.unacknowledged.size === 0)) {
      const url = this.pickUrl();
      if (url) await this.connect(url);
      await setTimeout(RECONNECT_MS);
    }
    this.isRunning = false;
  }

  private async connect(url: string): Promise<void> {
    const socket = new WebSocket(`${url}/ws`, { handshakeTimeout: SILENCE_MS, perMessageDeflate: false });
    this.socket = socket;
    let isAlive = true;
    const heartbeat = setInterval(() => {
      if (isAlive && socket.readyState === WebSocket.OPEN) socket.send('{"type":"ping"}');
      else socket.terminate();
      isAlive = false;
    }, SILENCE_MS);
    socket.on("open", () => socket.send(JSON.stringify({ type: "hello", token: this.token })));
    socket.on("message", (data: Buffer) => {
      isAlive = true;
      this.onFrame(JSON.parse(String(data)));
    });
    await once(socket, "close", { signal: this.closed }).catch(() => {});
    socket.on("error", () => {}).terminate();
    clearInterval(heartbeat);
    this.isWelcomed = false;
  }

  private onFrame(frame: ServerFrame): void {
    if (frame.type === "welcome") {
      this.token = frame.token;
      this.chat.session = frame.session;
      this.isWelcomed = true;
      this.catchingUp = [];
      for (const message of this.unacknowledged.values()) this.transmit(message);
    }
    if (frame.type === "welcome" || frame.type === "earlier") this.onHistory(frame);
    if (frame.type === "reply") {
      if (this.catchingUp) this.catchingUp.push({ id: frame.id, role: "assistant", content: frame.text });
      else this.show(frame.id, frame.text);
    }
    if (frame.type === "ack" || frame.type === "error") this.onReceipt(frame.id ?? "", frame.type === "ack");
  }

  private onHistory({ history, earlier }: HistoryFrame): void {
    this.catchingUp = [...history, ...(this.catchingUp ?? [])];
    if (earlier !== undefined && !history.some(({ id }) => this.shownIds.has(id))) {
      this.socket?.send(JSON.stringify({ type: "earlier", mark: earlier }));
      return;
    }
    for (const { id, role, content } of this.catchingUp) if (role !== "user") this.show(id, content);
    this.catchingUp = undefined;
  }

  private onReceipt(id: string, isStored: boolean): void {
    const message = this.unacknowledged.get(id);
    if (!message) return;
    if (isStored) {
      message.acknowledgedAt = performance.now();
      this.unacknowledged.delete(id);
      if (this.isLeaving) this.leave();
    } else {
      message.wasRefused = true;
      void setTimeout(RESEND_MS).then(() => this.transmit(message));
    }
  }

  /** The page shows an ID once, however often it comes. */
  private show(id: string, text: string): void {
    if (!this.shownIds.has(id)) this.chat.shown.push({ text, at: performance.now() });
    this.shownIds.add(id);
  }

  private transmit({ number, text }: Written): void {
    if (this.isWelcomed) this.socket?.send(JSON.stringify({ type: "message", id: String(number), text }));
  }
}
