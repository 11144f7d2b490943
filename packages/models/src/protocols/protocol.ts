import type { Completion, ModelRequest } from "@clawgate/core/model";

/** One model on one server, in that server's wire format. */
export interface Protocol {
  /** Makes one call. Throws a `Refusal`, an `AttemptFailure` or the connection's error. */
  call(call: Call): Promise<Answer>;
  /** Changes how requests are written, where a refusal asks for it. Says whether `refused` is worth repeating. */
  adapt?(said: string, refused: Call): boolean;
}

export interface Call extends Output {
  request: ModelRequest;
  maxOutputTokens: number;
  signal: AbortSignal;
}

export interface Output {
  /** Part of the reply, which may still hold inline reasoning. */
  onText(text: string): void;
  /** The model wrote something, of whatever kind. */
  onProgress(): void;
}

export interface Answer extends Pick<Completion, "toolCalls" | "usage" | "costUsd" | "providerState"> {
  ending: "complete" | "truncated" | "filtered" | "window-full";
}

/** Gathers an answer from the events of a stream. */
export interface AnswerReader {
  /** Returns true for the stream's last event. */
  read(data: string): boolean;
  /** Undefined until the server has said that the answer is whole. */
  answer(): Answer | undefined;
}

/** Reasoning and signatures are valid only for the model that wrote them, and a fallback is another. */
export class ProviderState<Value> {
  readonly #values = new WeakMap<object, Value>();

  wrap(value: Value): object {
    const token = {};
    this.#values.set(token, value);
    return token;
  }

  unwrap(token: unknown): Value | undefined {
    return typeof token === "object" && token !== null ? this.#values.get(token) : undefined;
  }
}
