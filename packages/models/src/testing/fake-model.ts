import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { errorMessage } from "@clawgate/channel-kit";
import { promptTokens, textOf, violation } from "./rules.ts";
import { sendBody, sendCompletion } from "./send-reply.ts";
import type { FakeHandler, FakeReply, FakeRequest } from "./types.ts";

export interface FakeModelOptions {
  /** Refuses a prompt that, with the output limit that it asks for, is larger. */
  contextWindow?: number;
  /** Counts the tokens of one text. By default, a token is four bytes. */
  countTokens?: (text: string) => number;
  /** False keeps `requests` empty, for benchmarks. */
  record?: boolean;
  port?: number;
}

export interface FakeModel {
  /** Ends in `/v1`. */
  baseUrl: string;
  /** Every chat request, refused ones too. */
  requests: FakeRequest[];
  /** Why the fake itself refused a request, each time that it did. */
  refusals: string[];
  /** Answers all later requests. Until then the answer is `echo: <last user text>`. */
  respond(handler: FakeHandler): void;
  close(): Promise<void>;
}

/** A strict OpenAI-compatible server on loopback. */
export async function startFakeModel(options: FakeModelOptions = {}): Promise<FakeModel> {
  const { contextWindow, countTokens = roughTokens, record = true, port = 0 } = options;
  const requests: FakeRequest[] = [];
  const refusals: string[] = [];
  let handler: FakeHandler = ({ lastUserText }) => `echo: ${lastUserText}`;

  async function replyTo(request: FakeRequest): Promise<FakeReply> {
    const input = promptTokens(request, countTokens);
    const message = violation(request.messages) ?? overflow(request, input, contextWindow);
    if (message) {
      refusals.push(message);
      return { status: 400, body: { error: { message, type: "invalid_request_error" } } };
    }
    const answer = await handler(request);
    const reply = typeof answer === "string" ? { text: answer } : answer;
    const written =
      [reply.text ?? ""].flat().join("") + (reply.toolCalls ? JSON.stringify(reply.toolCalls) : "");
    return reply.usage === undefined ? { ...reply, usage: { input, output: countTokens(written) } } : reply;
  }

  async function serve(incoming: IncomingMessage, raw: string, response: ServerResponse): Promise<void> {
    if (incoming.method !== "POST" || !incoming.url?.endsWith("/v1/chat/completions")) {
      return sendBody(response, { status: 404 });
    }
    const request = parseRequest(incoming, raw);
    if (record) requests.push(request);
    const reply = await replyTo(request);
    if ((reply.status ?? 200) !== 200 || reply.body !== undefined) sendBody(response, reply);
    else await sendCompletion(response, request, reply);
  }

  const server = createServer((incoming, response) => {
    const chunks: Buffer[] = [];
    incoming.on("data", (chunk: Buffer) => chunks.push(chunk));
    incoming.on("end", () => {
      serve(incoming, Buffer.concat(chunks).toString(), response).catch((error: unknown) => {
        if (response.headersSent) response.destroy();
        else sendBody(response, { status: 500, body: { error: { message: errorMessage(error) } } });
      });
    });
  });
  await once(server.listen(port, "127.0.0.1"), "listening");

  return {
    baseUrl: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    requests,
    refusals,
    respond(next: FakeHandler): void {
      handler = next;
    },
    close(): Promise<void> {
      const closed = new Promise<void>((resolve) => server.close(() => resolve()));
      server.closeAllConnections();
      return closed;
    },
  };
}

function roughTokens(text: string): number {
  return Math.ceil(Buffer.byteLength(text) / 4);
}

function parseRequest({ headers }: IncomingMessage, raw: string): FakeRequest {
  const body: Record<string, unknown> & Partial<FakeRequest> = JSON.parse(raw);
  const { model = "", messages = [], tools = [] } = body;
  const lastUser = messages.findLast(({ role }) => role === "user");
  return { model, messages, tools, lastUserText: lastUser ? textOf(lastUser) : "", raw, body, headers };
}

function overflow(
  { body }: FakeRequest,
  input: number,
  contextWindow: number | undefined,
): string | undefined {
  const output = Number(body.max_completion_tokens ?? body.max_tokens ?? 0);
  if (contextWindow === undefined || input + output <= contextWindow) return undefined;
  return (
    `This model's maximum context length is ${contextWindow} tokens. However, you requested ` +
    `${input + output} tokens (${input} in the messages, ${output} in the completion).`
  );
}
