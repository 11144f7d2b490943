import type { Settings } from "@clawgate/core";
import { modelSetupProblems, nameProblems } from "./consistency.ts";
import { ConfigError, type ConfigProblem, check } from "./problems.ts";
import { type Config, configSchema } from "./schema.ts";
import { toSettings } from "./settings.ts";
import { parseJson5 } from "./syntax.ts";
import { substitute, type Variables } from "./variables.ts";

export interface LoadedConfig {
  config: Config;
  settings: Settings;
  /** The values that were left out because their variables are not set. */
  unset: ConfigProblem[];
}

/** For commands that mostly need no secret, and often run in a shell that has none. */
export function parseConfigLeniently(file: string, text: string, env: Variables): LoadedConfig {
  const syntax = parseJson5(text);
  if (syntax.problems) throw new ConfigError(file, syntax.problems);
  const { value, unset } = substitute(syntax.value, env);
  const checked = check(configSchema, value);
  if (checked.problems) throw new ConfigError(file, [...unset, ...checked.problems]);
  const problems = nameProblems(checked.value);
  if (problems.length > 0) throw new ConfigError(file, problems);
  return { config: checked.value, settings: toSettings(checked.value), unset };
}

/** Everything that a gateway needs is there, but for what its channels check themselves. */
export function parseConfig(file: string, text: string, env: Variables): LoadedConfig {
  const loaded = parseConfigLeniently(file, text, env);
  const needed = loaded.unset.filter(({ path: [section, channel, account] }) => {
    return (
      section !== "channels" || loaded.config.channels[String(channel)]?.[String(account)]?.enabled !== false
    );
  });
  const problems = needed.length > 0 ? needed : modelSetupProblems(loaded.config, env);
  if (problems.length > 0) throw new ConfigError(file, problems);
  return loaded;
}
