import {
  type Completion,
  languageOfText,
  type Model,
  type ModelRequest,
  type ModelTraits,
} from "@clawgate/core/model";

const NAME = "built-in";

const EXAMPLE = [
  "```json5",
  "{",
  "  model: {",
  '    provider: "deepseek",',
  '    name: "deepseek-flash",',
  // biome-ignore lint/suspicious/noTemplateCurlyInString: the config file's own syntax for a variable
  '    apiKey: "${DEEPSEEK_API_KEY}",',
  "  },",
  "}",
  "```",
].join("\n");

const ENGLISH = `No model is connected yet, so I cannot answer. Your message is saved, and /help lists the commands that already work.

To connect one, use the form on the dashboard, run \`openclaw onboard\`, or add a model to \`openclaw.json\` (normally in \`~/.openclaw\`):

${EXAMPLE}

OpenAI, Anthropic, Qwen, Kimi, Zhipu, Gemini, OpenRouter, Ollama and any OpenAI-compatible server work too.`;

const CHINESE = `还没有连接模型，所以我暂时无法回答。你的消息已保存，发送 /help 可以查看现在就能用的命令。

要连接模型，可以在控制台中填写，或运行 \`openclaw onboard\`，也可以在 \`openclaw.json\`（通常位于 \`~/.openclaw\`）中加入：

${EXAMPLE}

也支持 OpenAI、Anthropic、通义千问、Kimi、智谱、Gemini、OpenRouter、Ollama，以及任何兼容 OpenAI 接口的服务。`;

const TRAITS: ModelTraits = {
  contextWindow: 32_768,
  maxOutputTokens: 256,
  vision: false,
  connected: false,
  priceUsd: () => 0,
};

/** Answers when no model is configured. */
export const builtInResponder: Model = {
  name: NAME,
  describe: async () => TRAITS,
  async complete({ messages, signal, stream }: ModelRequest): Promise<Completion> {
    signal.throwIfAborted();
    const asked = messages.findLast((message) => message.role === "user")?.text ?? "";
    const text = languageOfText(asked) === "zh" ? CHINESE : ENGLISH;
    stream?.append(text);
    return { model: NAME, text, toolCalls: [], truncated: false };
  },
};
