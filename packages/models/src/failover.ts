import type { Logger } from "@clawgate/channel-kit";
import {
  type Completion,
  type Model,
  ModelError,
  type ModelRequest,
  type ModelTraits,
  UnexplainedRefusal,
} from "@clawgate/core/model";
import type { Endpoint } from "./endpoint.ts";
import { AttemptFailure } from "./failures/attempt-failure.ts";
import { statedWindow } from "./failures/classify.ts";
import { withRetries } from "./retry.ts";

const REST_AFTER_TIMEOUT_MS = 60_000;
const MAX_REST_MS = 600_000;

interface Miss {
  endpoint: Endpoint;
  error: AttemptFailure;
}

/** A model with its fallbacks: each is tried in turn, with its retries. */
export class Failover implements Model {
  readonly name: string;
  /** A model that hung or asked for a pause goes last for a while, so that not every turn waits for it. */
  readonly #restsUntil = new Map<Endpoint, number>();

  constructor(
    private readonly primary: Endpoint,
    private readonly fallbacks: readonly Endpoint[],
    private readonly log: Logger,
  ) {
    this.name = primary.name;
  }

  describe(): Promise<ModelTraits> {
    return this.primary.describe();
  }

  async complete(request: ModelRequest): Promise<Completion> {
    const misses: Miss[] = [];
    const endpoints = this.#inOrder();
    for (const endpoint of endpoints) {
      const hasFallback = endpoint !== endpoints.at(-1);
      try {
        return await this.#ask(endpoint, request, hasFallback);
      } catch (error) {
        if (!(error instanceof AttemptFailure)) throw error;
        misses.push({ endpoint, error });
        // The caller mends such a prompt, and then the model of their choice can answer.
        if (endpoint === this.primary && isMendable(error)) break;
        this.#rest(endpoint, error);
        if (hasFallback) this.log.warn(logFields(endpoint, error), "Model failed; trying the next fallback");
      }
    }
    throw this.#verdict(misses);
  }

  #ask(endpoint: Endpoint, request: ModelRequest, hasFallback: boolean): Promise<Completion> {
    return withRetries((startedAt) => endpoint.attempt(request, startedAt), {
      retries: endpoint.retries,
      totalMs: endpoint.timeouts.totalMs,
      hasFallback,
      signal: request.signal,
      onRetry: (error, waitMs) =>
        this.log.warn({ ...logFields(endpoint, error), waitMs }, "Model failed; retrying"),
    });
  }

  #inOrder(): Endpoint[] {
    const now = performance.now();
    const resting = (endpoint: Endpoint): number => Number((this.#restsUntil.get(endpoint) ?? 0) > now);
    return [this.primary, ...this.fallbacks].sort((a, b) => resting(a) - resting(b));
  }

  #rest(endpoint: Endpoint, { failure, retryAfterMs }: AttemptFailure): void {
    const restMs = retryAfterMs ?? (failure === "timeout" ? REST_AFTER_TIMEOUT_MS : 0);
    this.#restsUntil.set(endpoint, performance.now() + Math.min(restMs, MAX_REST_MS));
  }

  /** The primary's failure, unless a smaller or plainer prompt would let a fallback answer. */
  #verdict(misses: Miss[]): ModelError {
    const own = misses.find(({ endpoint }) => endpoint === this.primary)?.error;
    const decisive =
      own && isMendable(own) ? own : (misses.find(({ error }) => isMendable(error))?.error ?? own);
    const message = misses.map(
      ({ endpoint, error }) => `${endpoint.name} at ${endpoint.host}: ${error.message}`,
    );
    if (decisive?.unexplained) return new UnexplainedRefusal("rejected", message.join("; then "));
    // A fallback's window says nothing about the model that `describe` speaks for.
    const contextWindow = own?.failure === "too-long" ? statedWindow(own.said) : undefined;
    return new ModelError(decisive?.failure ?? "server", message.join("; then "), contextWindow);
  }
}

function isMendable({ failure }: AttemptFailure): boolean {
  return failure === "too-long" || failure === "no-vision";
}

function logFields({ name, host }: Endpoint, { failure, message }: AttemptFailure): object {
  return { model: name, host, failure, detail: message };
}
