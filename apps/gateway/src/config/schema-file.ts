import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { whenMissing, writePrivateFile } from "@clawgate/core/local-store";
import type { z } from "zod";
import { loadPlugin } from "../channels/plugins.ts";
import type { StateFolder } from "../state-folder.ts";
import { channelPackages } from "./accounts.ts";
import { editConfig } from "./edit.ts";
import { configJsonSchema } from "./json-schema.ts";
import { parseConfigLeniently } from "./load.ts";
import type { Config } from "./schema.ts";
import { readConfigText } from "./text.ts";
import type { Variables } from "./variables.ts";

const SCHEMA_FILE = "openclaw.schema.json";

/** Writes the schema beside the config, and points the config at it unless it names a schema already. */
export async function installSchema(folder: StateFolder, env: Variables): Promise<void> {
  const { config } = parseConfigLeniently(folder.config, readConfigText(folder.config), env);
  await writePrivateFile(join(folder.root, SCHEMA_FILE), await schemaText(folder, config));
  if (config.$schema === undefined) await editConfig(folder, env, [[["$schema"], `./${SCHEMA_FILE}`]]);
}

export async function isSchemaCurrent(folder: StateFolder, config: Config): Promise<boolean> {
  if (config.$schema === undefined) return false;
  const stored = await readFile(join(folder.root, SCHEMA_FILE), "utf8").catch(whenMissing(""));
  return stored === (await schemaText(folder, config));
}

/** It covers every channel that is installed. A channel's package loads its platform's library only to connect. */
async function schemaText(folder: StateFolder, config: Config): Promise<string> {
  const schemas = new Map<string, z.ZodType>();
  for (const [channel, name] of channelPackages(config)) {
    const plugin = await loadPlugin(folder, name);
    if (!plugin.problems) schemas.set(channel, plugin.value.configSchema);
  }
  return `${JSON.stringify(configJsonSchema(schemas), null, 2)}\n`;
}
