import { errorMessage } from "@clawgate/channel-kit";
import { budgetedUsd, type Spender, type Spending } from "../books/usage.ts";
import { estimateTokens } from "../context/tokens.ts";
import type { Environment } from "../environment.ts";
import type { Completion, Model, ModelRequest, ModelTraits, TokenUsage } from "../model.ts";
import { accountHolder } from "../routing/person.ts";
import { parseSessionId } from "../routing/session-id.ts";
import type { OpenSession } from "../sessions/sessions.ts";
import { localDay } from "../support/time.ts";

export class BudgetSpent extends Error {
  override readonly name = "BudgetSpent";

  constructor() {
    super("Today's budget is spent");
  }
}

export interface MeteredCall {
  session: OpenSession;
  purpose: Spender["purpose"];
  model: Model;
  request: ModelRequest;
  /** Stands in where the provider reports no usage, and is held against the budget while the call runs. */
  estimatedInput: number;
}

export type MeteredCompletion = Completion & { usage: TokenUsage };

/** Every model call goes through here, so that each is counted and none passes the budget. */
export class Meter {
  /** What the running calls are expected to cost. Without it, a flood could start any number below the cap. */
  private readonly reserved = new Set<Spending>();

  constructor(private readonly environment: Environment) {}

  async complete(call: MeteredCall): Promise<MeteredCompletion> {
    const { model, request, estimatedInput } = call;
    const traits = await model.describe();
    if (!traits.connected) return { ...(await model.complete(request)), usage: { input: 0, output: 0 } };

    const reservation = await this.reserve(traits, estimatedInput);
    try {
      const completion = await model.complete(request);
      const usage = completion.usage ?? { input: estimatedInput, output: estimateTokens(completion.text) };
      const costUsd = completion.usage ? completion.costUsd : traits.priceUsd(usage);
      this.record(call, completion.model, usage, costUsd, reservation);
      return { ...completion, usage, costUsd };
    } catch (error) {
      const usage = { input: estimatedInput, output: 0 };
      // A provider charges for a prompt whose reply is stopped, so `/stop` is no way around the budget.
      if (request.signal.aborted) this.record(call, model.name, usage, traits.priceUsd(usage), reservation);
      else this.release(reservation);
      throw error;
    }
  }

  private async reserve(traits: ModelTraits, input: number): Promise<Spending | undefined> {
    const { dailyTokens = Number.POSITIVE_INFINITY, dailyUsd = Number.POSITIVE_INFINITY } =
      this.environment.config().settings.budget;
    if (!Number.isFinite(dailyTokens) && !Number.isFinite(dailyUsd)) return undefined;

    let { tokens, costUsd } = await this.environment.books.usage.spentOn(localDay(Date.now()));
    for (const running of this.reserved) {
      tokens += running.tokens;
      costUsd += running.costUsd;
    }
    if (tokens >= dailyTokens || costUsd >= dailyUsd) throw new BudgetSpent();
    const expected = { input, output: 0 };
    const reservation = spendingOf(expected, traits.priceUsd(expected));
    this.reserved.add(reservation);
    return reservation;
  }

  private release(reservation: Spending | undefined): void {
    if (reservation) this.reserved.delete(reservation);
  }

  private record(
    { session: { ref, party }, purpose }: MeteredCall,
    model: string,
    usage: TokenUsage,
    costUsd: number | undefined,
    reservation: Spending | undefined,
  ): void {
    const { store, books, config, log } = this.environment;
    const person = party ? accountHolder(config().settings, party) : "";
    const spender = { agent: ref.agent, person, channel: parseSessionId(ref.id)?.channel ?? "", purpose };
    if (reservation) Object.assign(reservation, spendingOf(usage, costUsd));
    store.database
      .commit(books.usage.record(localDay(Date.now()), spender, model, usage, costUsd), "lazy")
      .catch((error: unknown) =>
        log.error({ problem: errorMessage(error) }, "Could not record a model's usage"),
      )
      .finally(() => this.release(reservation));
  }
}

function spendingOf(usage: TokenUsage, costUsd: number | undefined): Spending {
  return { tokens: usage.input + usage.output, costUsd: budgetedUsd(usage, costUsd) };
}
