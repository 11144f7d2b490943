import { z } from "zod";

const MAX_FIELD_CHARS = 4096;

const field = z.string().trim().max(MAX_FIELD_CHARS);

/** A form sends an empty string for what was left blank. */
const optionalField = field.transform((text) => text || undefined).optional();

/** With neither `provider` nor `baseUrl`, the server stays. A blank `apiKey` keeps the one for that server. */
export const modelInput = z.strictObject({
  provider: optionalField,
  baseUrl: optionalField,
  name: field.min(1, "Name the model, as its provider spells it."),
  apiKey: optionalField,
  proxy: optionalField,
  contextWindow: z.number().optional(),
});

export type EnteredModel = z.output<typeof modelInput>;

export interface ConnectedModel {
  name: string;
  host: string;
  contextWindow: number;
  /** What else in the config the change has touched. */
  notes: string[];
}
