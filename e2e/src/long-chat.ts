import { type FakeRequest, startFakeModel } from "@clawgate/models/testing";
import { countTokens } from "gpt-tokenizer/encoding/cl100k_base";
import { Installation } from "./installation.ts";
import { Prose, type Script } from "./prose.ts";

const WINDOW = 8000;
const TOKENS_PER_MESSAGE = 4;
const ORDER_NUMBER = "ZX-48213";
const SUMMARY_HEADING = "[Summary of the earlier conversation.";
const RECALL_HEADING = "Earlier in this conversation";

const ORDER: Record<Script, { told: string; asked: string }> = {
  english: { told: `My order number is ${ORDER_NUMBER}.`, asked: "What was my order number?" },
  chinese: { told: `我的订单号是${ORDER_NUMBER}。`, asked: "我的订单号是多少？" },
  emoji: { told: `📦 order ${ORDER_NUMBER}`, asked: "📦 order?" },
};

export interface LongChat {
  /** What the strict fake refused, as for an overflow. */
  refusals: string[];
  unanswered: number;
  /** For each compaction, the share of the window that the context took. Recall is not part of it. */
  compactedAt: number[];
  /** The same share, each time that messages which no summary covers began to leave the prompt. */
  overflowedAt: number[];
  firstRequestBytes: number;
  /** The share of request bytes that repeat the start of the request before. */
  repeated: { beforeRecall: number; withRecall: number };
  /** The number from the second turn, which no summary holds, was in the prompt when it was asked for. */
  recalledOrderNumber: boolean;
  storedMessages: number;
}

export function isSummaryRequest({ messages }: FakeRequest): boolean {
  return String(messages[0]?.content).startsWith("You summarise");
}

/** One chat through the built gateway, with an 8,000-token window that a real tokenizer enforces. */
export async function runLongChat(script: Script, turns: number): Promise<LongChat> {
  const counts = new Map<string, number>();
  const count = (text: string): number =>
    counts.get(text) ?? counts.set(text, countTokens(text)).get(text) ?? 0;
  const model = await startFakeModel({ contextWindow: WINDOW, countTokens: count, record: false });
  const home = new Installation();
  const [userProse, modelProse, summaryProse] = [new Prose(1), new Prose(2), new Prose(3)];
  const watch = new RequestWatch(count);
  model.respond((request) => {
    if (!isSummaryRequest(request)) return { text: [watch.onTurn(request, modelProse.sentence(script, 60))] };
    watch.onSummary();
    const sentences = Array.from({ length: 8 }, () => summaryProse.sentence(script));
    return { text: [sentences.join(" ")] };
  });

  try {
    home.configure({ model: { name: "fake", baseUrl: model.baseUrl, contextWindow: WINDOW } });
    const gateway = await home.start();
    const owner = await gateway.visitor({ token: gateway.signInCode, record: false });
    let unanswered = 0;
    for (let turn = 1; turn <= turns; turn++) {
      const text =
        { 1: "hi", 2: ORDER[script].told, [turns]: ORDER[script].asked }[turn] ?? userProse.sentence(script);
      if ((await owner.ask(text)) !== watch.lastReply.trim()) unanswered++;
    }
    return {
      refusals: model.refusals,
      unanswered,
      compactedAt: watch.compactedAt,
      overflowedAt: watch.overflowedAt,
      firstRequestBytes: watch.firstBytes,
      repeated: { beforeRecall: watch.beforeRecall.share(), withRecall: watch.withRecall.share() },
      recalledOrderNumber: watch.last.includes(ORDER_NUMBER),
      storedMessages: home.transcript(owner.session).filter(({ role }) => role !== "system").length,
    };
  } finally {
    await home.dispose();
    await model.close();
  }
}

class Repetition {
  private repeated = 0;
  private total = 0;

  add(previous: Buffer, current: Buffer): void {
    const differsAt = current.findIndex((byte, index) => byte !== previous[index]);
    this.repeated += differsAt === -1 ? current.length : differsAt;
    this.total += current.length;
  }

  share(): number {
    return this.repeated / this.total;
  }
}

class RequestWatch {
  readonly compactedAt: number[] = [];
  readonly overflowedAt: number[] = [];
  readonly beforeRecall = new Repetition();
  readonly withRecall = new Repetition();
  firstBytes = 0;
  last = Buffer.alloc(0);
  lastReply = "";
  private contextTokens = 0;
  private summary = "";
  /** How many messages the next request holds, if none leaves. */
  private expectedMessages = 0;
  private isOverflowing = false;

  constructor(private readonly count: (text: string) => number) {}

  onTurn(request: FakeRequest, reply: string): string {
    const bytes = Buffer.from(request.raw);
    if (this.firstBytes === 0) this.firstBytes = bytes.length;
    else (this.compactedAt.length === 0 ? this.beforeRecall : this.withRecall).add(this.last, bytes);
    this.measureContext(request, reply);
    this.last = bytes;
    this.lastReply = reply;
    return reply;
  }

  onSummary(): void {
    this.compactedAt.push(this.contextTokens / WINDOW);
  }

  /** The context is the summary and every message since, whether or not the prompt has room for them. */
  private measureContext({ messages, tools, lastUserText }: FakeRequest, reply: string): void {
    const texts = messages.map(({ content }) => String(content).split(RECALL_HEADING)[0] ?? "");
    const summary = texts.find((text) => text.startsWith(SUMMARY_HEADING)) ?? "";
    const lacksMessages = summary === this.summary && texts.length < this.expectedMessages;
    this.contextTokens = lacksMessages
      ? this.contextTokens + this.tokensOf([lastUserText, reply])
      : this.tokensOf([...texts, JSON.stringify(tools), reply]);
    if (lacksMessages && !this.isOverflowing) this.overflowedAt.push(this.contextTokens / WINDOW);
    this.isOverflowing = lacksMessages;
    this.summary = summary;
    this.expectedMessages = (lacksMessages ? this.expectedMessages : texts.length) + 2;
  }

  private tokensOf(texts: readonly string[]): number {
    return texts.reduce((sum, text) => sum + this.count(text) + TOKENS_PER_MESSAGE, 0);
  }
}
