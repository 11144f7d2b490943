import { didYouMean, OperatorError } from "@clawgate/core/admin";
import type { z } from "zod";

export type ConfigPath = readonly PropertyKey[];

/** A message never quotes a value that could be a secret. */
export interface ConfigProblem {
  path: ConfigPath;
  message: string;
}

export class ConfigError extends OperatorError {
  override readonly name = "ConfigError";

  constructor(
    file: string,
    readonly problems: readonly ConfigProblem[],
  ) {
    const count = problems.length === 1 ? "a problem" : `${problems.length} problems`;
    super(
      [`${file} has ${count}:`, ...problems.map((problem) => `  ${describeProblem(problem)}`)].join("\n"),
    );
  }
}

export function describeProblem({ path, message }: ConfigProblem): string {
  return path.length === 0 ? message : `${describePath(path)}: ${message}`;
}

/** Such as `agents.list[0].id`. */
export function describePath(path: ConfigPath): string {
  const steps = path.map((step) => (typeof step === "number" ? `[${step}]` : `.${String(step)}`));
  return steps.join("").replace(/^\./, "");
}

export function under(prefix: ConfigPath, problems: readonly ConfigProblem[]): ConfigProblem[] {
  return problems.map(({ path, message }) => ({ path: [...prefix, ...path], message }));
}

export type Checked<Value> = { value: Value; problems?: undefined } | { problems: ConfigProblem[] };

/** `alsoKnown` are the keys that are valid beside the schema's own, at its top level. */
export function check<Value>(
  schema: z.ZodType<Value>,
  input: unknown,
  alsoKnown: readonly string[] = [],
): Checked<Value> {
  const parsed = schema.safeParse(input, { error: (issue) => advice(issue, alsoKnown) });
  if (parsed.success) return { value: parsed.data };
  return {
    problems: parsed.error.issues.flatMap((issue) => {
      if (issue.code === "invalid_key") return under(issue.path, issue.issues);
      if (issue.code !== "unrecognized_keys") return [{ path: issue.path, message: issue.message }];
      const messages = issue.message.split("\n");
      return issue.keys.map((key, index) => ({
        path: [...issue.path, key],
        message: messages[index] ?? issue.message,
      }));
    }),
  };
}

/** Zod knows the schema only here, so the advice for each unknown key is written now, one to a line. */
function advice(issue: z.core.$ZodRawIssue, alsoKnown: readonly string[]): string | undefined {
  if (issue.code === "unrecognized_keys") {
    const shape = issue.inst && "shape" in issue.inst ? (issue.inst.shape as object) : {};
    const known = [...Object.keys(shape), ...(issue.path?.length ? [] : alsoKnown)];
    const listed = ` The keys here are: ${known.join(", ")}.`;
    return issue.keys.map((key) => `Unknown key.${didYouMean(key, known) || listed}`).join("\n");
  }
  if (issue.code === "invalid_value") {
    const options = issue.values.map(String);
    return `Use one of: ${options.join(", ")}.${didYouMean(String(issue.input), options)}`;
  }
  if (issue.code !== "invalid_type") return undefined;
  if (issue.input === undefined) return "This key is missing.";
  const isQuoted = typeof issue.input === "string" && /^(number|int|boolean)$/.test(issue.expected);
  if (isQuoted)
    return `Expected a ${issue.expected === "int" ? "number" : issue.expected}. Write it without quotes.`;
  return issue.expected === "array" ? "Expected a list. Put it in [ and ]." : undefined;
}
