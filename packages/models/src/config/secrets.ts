import { modelChain } from "./overlay.ts";
import type { ModelConfig, TranscriptionConfig } from "./schema.ts";
import { type Environment, resolveServer, type Server } from "./server.ts";

const SECRET_HEADER = /auth|key|token|secret|cookie|pass|sign|credential/i;
/** A shorter one is a stand-in such as "x", and masking it would garble every message. */
const MIN_SECRET_CHARS = 4;

/** Every key, credential header and URL password that a model and its fallbacks use. */
export function configuredSecrets(
  config: ModelConfig | TranscriptionConfig | undefined,
  env: Environment,
): string[] {
  if (!config) return [];
  return [...new Set(modelChain(config).flatMap((model) => secretsOf(resolveServer(model, env))))];
}

export function secretsOf({ apiKey, headers, baseUrl, proxy }: Server): string[] {
  const inHeaders = Object.entries(headers)
    .filter(([name]) => SECRET_HEADER.test(name))
    .map(([, value]) => value.replace(/^(bearer|basic) +/i, ""));
  const passwords = [baseUrl, proxy].map((url) => url && new URL(url).password);
  return [apiKey, ...inHeaders, ...passwords].filter(
    (secret): secret is string => secret !== undefined && secret.length >= MIN_SECRET_CHARS,
  );
}
