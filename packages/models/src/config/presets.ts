export const PROVIDER_IDS = [
  "openai",
  "anthropic",
  "deepseek",
  "qwen",
  "kimi",
  "zhipu",
  "gemini",
  "openrouter",
  "ollama",
] as const;

export type ProviderId = (typeof PROVIDER_IDS)[number];

export interface Preset {
  id: ProviderId;
  name: string;
  baseUrl: string;
  /** Absent where the server needs no key. */
  keyVariable?: string;
}

const BY_ID: Record<ProviderId, Omit<Preset, "id">> = {
  openai: { name: "OpenAI", baseUrl: "https://api.openai.com/v1", keyVariable: "OPENAI_API_KEY" },
  anthropic: { name: "Anthropic", baseUrl: "https://api.anthropic.com", keyVariable: "ANTHROPIC_API_KEY" },
  deepseek: { name: "DeepSeek", baseUrl: "https://api.deepseek.com", keyVariable: "DEEPSEEK_API_KEY" },
  qwen: {
    name: "Qwen",
    baseUrl: "https://dashscope.aliyuncs.com/compatible-mode/v1",
    keyVariable: "DASHSCOPE_API_KEY",
  },
  kimi: { name: "Kimi", baseUrl: "https://api.moonshot.cn/v1", keyVariable: "MOONSHOT_API_KEY" },
  zhipu: { name: "Zhipu", baseUrl: "https://open.bigmodel.cn/api/paas/v4", keyVariable: "ZHIPUAI_API_KEY" },
  gemini: {
    name: "Gemini",
    baseUrl: "https://generativelanguage.googleapis.com/v1beta/openai",
    keyVariable: "GEMINI_API_KEY",
  },
  openrouter: {
    name: "OpenRouter",
    baseUrl: "https://openrouter.ai/api/v1",
    keyVariable: "OPENROUTER_API_KEY",
  },
  ollama: { name: "Ollama", baseUrl: "http://127.0.0.1:11434/v1" },
};

export const presets: readonly Preset[] = PROVIDER_IDS.map(presetOf);

export function presetOf(id: ProviderId): Preset {
  return { id, ...BY_ID[id] };
}

/** The preset that a URL points at, whatever `provider` says. Ollama is known by its port. */
export function presetAt(baseUrl: string): Preset | undefined {
  const { host, port } = new URL(baseUrl);
  if (port === "11434") return presetOf("ollama");
  return presets.find((preset) => new URL(preset.baseUrl).host === host);
}
