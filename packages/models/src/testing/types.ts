import type { IncomingHttpHeaders } from "node:http";
import type { TokenUsage } from "@clawgate/core/model";

/** A message as it is on the wire. */
export interface FakeMessage {
  role: "system" | "user" | "assistant" | "tool";
  content: string | null | { type: string; text?: string; image_url?: { url: string } }[];
  tool_calls?: { id: string; function: { name: string; arguments: string } }[];
  tool_call_id?: string;
}

export interface FakeTool {
  function: { name: string; description?: string; parameters?: unknown };
}

export interface FakeRequest {
  model: string;
  messages: FakeMessage[];
  tools: FakeTool[];
  lastUserText: string;
  /** The body as it was sent. */
  raw: string;
  /** The whole body, parsed. */
  body: Record<string, unknown>;
  headers: IncomingHttpHeaders;
}

export interface FakeToolCall {
  name: string;
  /** An object is sent as JSON, and a string as it is. */
  arguments?: string | object;
  id?: string;
}

export interface FakeReply {
  /** A list gives the chunks of the stream. A string is sent in chunks of 16 characters. */
  text?: string | readonly string[];
  toolCalls?: readonly FakeToolCall[];
  /** By default, what `countTokens` gives. Null reports none. */
  usage?: TokenUsage | null;
  finishReason?: string;
  /** With `status` or `body`, that is the whole response. An object is sent as JSON. */
  status?: number;
  body?: unknown;
  headers?: Record<string, string>;
  /** Drops the connection after this many chunks, and in any case before the answer's end. */
  cutAfter?: number;
  chunkDelayMs?: number;
}

/** A promise that never settles leaves the request hanging. */
export type FakeHandler = (request: FakeRequest) => string | FakeReply | Promise<string | FakeReply>;
