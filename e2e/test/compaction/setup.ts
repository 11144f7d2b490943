import type { FakeHandler, FakeModel, FakeModelOptions, FakeRequest } from "@clawgate/models/testing";
import { countTokens } from "gpt-tokenizer/encoding/cl100k_base";
import type { Installation } from "../../src/index.ts";
import { isSummaryRequest } from "../../src/long-chat.ts";
import { startChat } from "../setup.ts";

export const SESSION = "webchat:default:owner";
export const SUMMARY = "They talked about trains.";
export const STRICT = { contextWindow: 8000, countTokens };

export const never = () => new Promise<never>(() => {});

/** About 50 tokens each. A hundred of them are 64% of the strict window, and 120 are 76%. */
export function chatter(count: number, from = 0) {
  return Array.from({ length: count }, (_, at) => ({
    role: at % 2 === 0 ? "user" : "assistant",
    content: `<${from + at}> ${"We could take the early train and walk by the river. ".repeat(4)}`.slice(
      0,
      190,
    ),
    timestamp: new Date(Date.UTC(2026, 0, 1, 0, from + at)).toISOString(),
  }));
}

/** The numbers of the `chatter` messages that a request holds, apart from recalled ones. */
export function numbersIn({ messages }: FakeRequest) {
  const texts = messages.map(({ content }) => String(content).split("Earlier in this conversation")[0]);
  return [...texts.join().matchAll(/<(\d+)>/g)].map(([, number]) => Number(number));
}

export function range(from: number, until: number) {
  return Array.from({ length: until - from }, (_, at) => from + at);
}

export function respond(model: FakeModel, summarise: FakeHandler, reply: FakeHandler = () => "ok") {
  model.respond((request) => (isSummaryRequest(request) ? summarise(request) : reply(request)));
}

export const summaryRequests = ({ requests }: FakeModel) => requests.filter(isSummaryRequest);

export function lastTurn({ requests }: FakeModel) {
  const request = requests.findLast((request) => !isSummaryRequest(request));
  if (!request) throw new Error("The model has not been asked for a reply");
  return request;
}

export function summaries(home: Installation, session = SESSION, agent?: string) {
  return home.transcript(session, agent).filter(({ kind }) => kind === "summary");
}

/** The owner's chat, with this history, on a model that says "ok" and summarises with `SUMMARY`. */
export async function startWith(
  history: readonly object[],
  overrides: object = {},
  options: FakeModelOptions = STRICT,
) {
  const started = await startChat(overrides, options);
  started.home.writeTranscript(SESSION, history);
  respond(started.model, () => SUMMARY);
  return { ...started, owner: await started.gateway.owner() };
}
