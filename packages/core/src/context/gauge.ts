import type { ModelTraits } from "../model.ts";
import { MINUTE } from "../support/time.ts";

/** Below this, a provider's fixed overhead says more about the ratio than its tokenizer does. */
const MIN_SAMPLE_TOKENS = 500;
const MAX_RATIO = 3;
const SAFETY = 0.96;
/** A refusal that states a new window has said most of what was wrong. */
const SHARE_AFTER_NEWS = 0.85;
/** A refusal may have been a passing fault, or a fallback's, and finding out costs only one more. */
const CEILING_MS = 15 * MINUTE;

export interface Window {
  /** The model's window and the part of it kept for the reply, in the model's own tokens. */
  size: number;
  maxOutputTokens: number;
  /** What a prompt may take, in estimated tokens. It follows the provider's counts from turn to turn. */
  room: number;
  /** `room` before calibration. Shares are taken from this, so that they clip the same way every turn. */
  steadyRoom: number;
}

/** Converts between our estimates and one session's real token counts, by what the provider last reported. */
export class Gauge {
  private estimated = 1;
  private real = 1;
  private ceiling?: { tokens: number; until: number; isWindowKnown: boolean };
  private statedWindow = Number.POSITIVE_INFINITY;

  calibrate(estimated: number, real: number): void {
    // Some servers leave cached tokens out of their count.
    if (estimated <= 0 || real < estimated / 2) return;
    this.estimated = estimated;
    this.real = real;
    // A real window and a real count say more than the guess that stood in for them.
    if (this.ceiling?.isWindowKnown) this.liftCeiling();
  }

  /** The same calibration, without what has been learnt of this model's limits. */
  forAnotherWindow(): Gauge {
    const gauge = new Gauge();
    gauge.calibrate(this.estimated, this.real);
    return gauge;
  }

  /** The provider refused a prompt of this estimated size, so the next ones keep to `share` of it. */
  refused(estimated: number, share: number, statedWindow: number | undefined): void {
    const isNews = statedWindow !== undefined && statedWindow < this.statedWindow;
    if (isNews) this.statedWindow = statedWindow;
    this.ceiling = {
      tokens: Math.floor(estimated * (isNews ? SHARE_AFTER_NEWS : share)),
      until: performance.now() + CEILING_MS,
      isWindowKnown: statedWindow !== undefined,
    };
  }

  liftCeiling(): void {
    this.ceiling = undefined;
  }

  toReal(estimated: number): number {
    if (estimated <= this.estimated) return Math.round((estimated * this.real) / this.estimated);
    return Math.round(this.real + (estimated - this.estimated) * this.slope());
  }

  window(traits: ModelTraits): Window {
    const size = Math.min(traits.contextWindow, this.statedWindow);
    const maxOutputTokens = Math.min(traits.maxOutputTokens, Math.floor(this.statedWindow / 4));
    const forPrompt = (size - maxOutputTokens) * SAFETY;
    const calibrated = Math.max(this.toEstimated(forPrompt), forPrompt / MAX_RATIO);
    if (this.ceiling && performance.now() > this.ceiling.until) this.liftCeiling();
    const ceiling = this.ceiling?.tokens ?? Number.POSITIVE_INFINITY;
    return {
      size,
      maxOutputTokens,
      room: Math.floor(Math.min(calibrated, ceiling)),
      steadyRoom: Math.floor(Math.min(forPrompt, ceiling)),
    };
  }

  toEstimated(real: number): number {
    if (real <= this.real) return (real * this.estimated) / this.real;
    return this.estimated + (real - this.real) / this.slope();
  }

  /** How much new text, by our estimate, stays within `real` tokens. */
  allowance(real: number): number {
    return Math.floor(real / this.slope());
  }

  /** Text that the provider has not counted yet is never assumed to be cheaper than estimated. */
  private slope(): number {
    if (this.estimated < MIN_SAMPLE_TOKENS) return 1;
    return Math.min(Math.max(this.real / this.estimated, 1), MAX_RATIO);
  }
}
