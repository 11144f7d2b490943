import type { ModelTraits } from "../model.ts";

/** Below this, a provider's fixed overhead says more about the ratio than its tokenizer does. */
const MIN_SAMPLE_TOKENS = 500;
const MAX_RATIO = 3;
const SAFETY = 0.96;
const SHRINK_AFTER_REFUSAL = 0.6;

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
  private ceiling = Number.POSITIVE_INFINITY;
  private statedWindow = Number.POSITIVE_INFINITY;

  calibrate(estimated: number, real: number): void {
    // Some servers leave cached tokens out of their count.
    if (estimated <= 0 || real < estimated / 2) return;
    this.estimated = estimated;
    this.real = real;
  }

  /** The same calibration, without what has been learnt of this model's limits. */
  forAnotherWindow(): Gauge {
    const gauge = new Gauge();
    gauge.calibrate(this.estimated, this.real);
    return gauge;
  }

  /** The provider refused a prompt of this estimated size, so the window is smaller than we were told. */
  refused(estimated: number, statedWindow: number | undefined): void {
    const isNews = statedWindow !== undefined && statedWindow < this.statedWindow;
    if (isNews) this.statedWindow = statedWindow;
    this.ceiling = Math.floor(estimated * (isNews ? 0.85 : SHRINK_AFTER_REFUSAL));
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
    return {
      size,
      maxOutputTokens,
      room: Math.floor(Math.min(calibrated, this.ceiling)),
      steadyRoom: Math.floor(Math.min(forPrompt, this.ceiling)),
    };
  }

  toEstimated(real: number): number {
    if (real <= this.real) return (real * this.estimated) / this.real;
    return this.estimated + (real - this.real) / this.slope();
  }

  /** Text that the provider has not counted yet is never assumed to be cheaper than estimated. */
  private slope(): number {
    if (this.estimated < MIN_SAMPLE_TOKENS) return 1;
    return Math.min(Math.max(this.real / this.estimated, 1), MAX_RATIO);
  }
}
