import { z } from "zod";
import type { StateFolder } from "../state-folder.ts";
import type { StoreConfig } from "../store/choice.ts";
import { ConfigError, check } from "./problems.ts";
import { parseJson5 } from "./syntax.ts";
import { readConfigText } from "./text.ts";
import { substitute, type Variables } from "./variables.ts";

const URL_ADVICE = 'Write a URL such as "postgres://user:password@host:5432/database".';

export const storeSchema = z
  .discriminatedUnion(
    "type",
    [
      z.strictObject({ type: z.literal("jsonl") }),
      z.strictObject({
        type: z.literal("postgres"),
        url: z.string().regex(/^postgres(ql)?:\/\//, URL_ADVICE),
      }),
    ],
    'Write { type: "jsonl" } or { type: "postgres", url: … }.',
  )
  .default({ type: "jsonl" });

/** Reads `store` alone, so that a mistake elsewhere in the config keeps nobody from their data. */
export function readStoreConfig({ config: file }: StateFolder, env: Variables): StoreConfig {
  const syntax = parseJson5(readConfigText(file));
  if (syntax.problems) throw new ConfigError(file, syntax.problems);
  const { value, unset } = substitute(syntax.value, env);
  const missing = unset.filter(({ path }) => path[0] === "store");
  if (missing.length > 0) throw new ConfigError(file, missing);
  const checked = check(z.object({ store: storeSchema }), value);
  if (checked.problems) throw new ConfigError(file, checked.problems);
  return checked.value.store;
}
