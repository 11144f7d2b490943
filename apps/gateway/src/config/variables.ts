import type { ConfigPath, ConfigProblem } from "./problems.ts";

export type Variables = Readonly<Record<string, string | undefined>>;

const REFERENCE = /(\$?)\$\{([A-Za-z_]\w*)\}/g;

/**
 * Replaces each `${NAME}` in a string, and takes `$${NAME}` as that text itself. A value whose variable is not
 * set is left out, and reported in `unset`.
 */
export function substitute(config: unknown, env: Variables): { value: unknown; unset: ConfigProblem[] } {
  const unset: ConfigProblem[] = [];

  function visit(value: unknown, path: ConfigPath): unknown {
    if (typeof value === "string") return expand(value, path);
    if (Array.isArray(value)) {
      return value.map((item, index) => visit(item, [...path, index])).filter((item) => item !== undefined);
    }
    if (typeof value !== "object" || value === null) return value;
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, visit(item, [...path, key])]));
  }

  function expand(text: string, path: ConfigPath): string | undefined {
    const before = unset.length;
    const expanded = text.replace(REFERENCE, (reference, escaped: string, name: string) => {
      if (escaped) return reference.slice(1);
      if (!env[name])
        unset.push({
          path,
          message: `The environment variable ${name} is not set. Set it, or write the value here.`,
        });
      return env[name] ?? "";
    });
    return unset.length === before ? expanded : undefined;
  }

  return { value: visit(config, []), unset };
}

export function holdsReference(text: string): boolean {
  return text.search(REFERENCE) !== -1;
}
