import { randomUUID } from "node:crypto";
import type { ServerResponse } from "node:http";
import { setTimeout } from "node:timers/promises";
import type { TokenUsage } from "@clawgate/core/model";
import type { FakeReply, FakeRequest, FakeToolCall } from "./types.ts";

export function sendBody(response: ServerResponse, { status = 200, body, headers }: FakeReply): void {
  const payload = body ?? { error: { message: `The fake model answered with status ${status}` } };
  response.writeHead(status, { "content-type": "application/json", ...headers });
  response.end(typeof payload === "string" ? payload : JSON.stringify(payload));
}

export async function sendCompletion(
  response: ServerResponse,
  request: FakeRequest,
  reply: FakeReply,
): Promise<void> {
  const { text = "", headers, cutAfter, chunkDelayMs } = reply;
  const chunks = typeof text === "string" ? (text.match(/.{1,16}/gsu) ?? []) : text;
  const calls = (reply.toolCalls ?? []).map(wireCall);
  const finish_reason = reply.finishReason ?? (calls.length > 0 ? "tool_calls" : "stop");
  const usage = reply.usage ? wireUsage(reply.usage) : undefined;
  const { model } = request;

  if (request.body.stream !== true) {
    const message = {
      role: "assistant",
      content: chunks.join(""),
      tool_calls: calls.length > 0 ? calls : undefined,
    };
    const choices = [{ index: 0, message, finish_reason }];
    return sendBody(response, { headers, body: { object: "chat.completion", model, choices, usage } });
  }

  const event = (choices: object[], counted?: object): string =>
    `data: ${JSON.stringify({ object: "chat.completion.chunk", model, choices, usage: counted })}\n\n`;
  const deltas = [
    ...chunks.map((content) => ({ content })),
    ...calls.map((call) => ({ tool_calls: [call] })),
  ];
  const events = deltas.slice(0, cutAfter).map((delta) => event([{ index: 0, delta, finish_reason: null }]));

  response.writeHead(200, { "content-type": "text/event-stream", ...headers });
  if (chunkDelayMs !== undefined) await trickle(response, events.splice(0), chunkDelayMs);
  if (cutAfter !== undefined) {
    response.write(`${events.join("")}\n`, () => response.destroy());
    return;
  }
  events.push(event([{ index: 0, delta: {}, finish_reason }]));
  if (usage && request.body.stream_options) events.push(event([], usage));
  response.end(`${events.join("")}data: [DONE]\n\n`);
}

async function trickle(response: ServerResponse, events: string[], delayMs: number): Promise<void> {
  for (const event of events) {
    if (response.destroyed) return;
    response.write(event);
    await setTimeout(delayMs, undefined, { ref: false });
  }
}

function wireCall({ id, name, arguments: given = {} }: FakeToolCall, index: number): object {
  const called = { name, arguments: typeof given === "string" ? given : JSON.stringify(given) };
  return { index, id: id ?? `call_${randomUUID().slice(0, 8)}`, type: "function", function: called };
}

function wireUsage({ input, output, cached, cacheWrite }: TokenUsage): object {
  return {
    prompt_tokens: input,
    completion_tokens: output,
    total_tokens: input + output,
    prompt_tokens_details: { cached_tokens: cached, cache_write_tokens: cacheWrite },
  };
}
