import type {
  Base64ImageSource,
  ImageBlockParam,
  MessageCreateParamsStreaming,
  RedactedThinkingBlockParam,
  TextBlockParam,
  ThinkingBlockParam,
  Tool,
  ToolResultBlockParam,
  ToolUseBlockParam,
} from "@anthropic-ai/sdk/resources/messages";
import type { PromptImage, PromptMessage, ToolDefinition } from "@clawgate/core/model";
import { base64, neverBlank, parseArguments, withoutToolExchanges, withPortableIds } from "../history.ts";
import type { Call, ProviderState } from "../protocol.ts";

export type Thinking = ThinkingBlockParam | RedactedThinkingBlockParam;
type Block = TextBlockParam | ImageBlockParam | ToolUseBlockParam | ToolResultBlockParam;

interface Turn {
  role: "user" | "assistant";
  content: (Block | Thinking)[];
}

const VALID_CALL_ID = /^[\w-]{1,64}$/;
const BREAKPOINT = { type: "ephemeral" } as const;

export function messagesRequest(
  { request, maxOutputTokens }: Call,
  model: string,
  state: ProviderState<Thinking[]>,
): MessageCreateParamsStreaming {
  const { system, messages, stableMessages, tools, forbidToolCalls } = request;
  const hasTools = tools.length > 0;
  const history = hasTools ? withPortableIds(messages, VALID_CALL_ID) : withoutToolExchanges(messages);
  const stable = hasTools ? stableMessages : withoutToolExchanges(messages.slice(0, stableMessages)).length;
  return {
    model,
    stream: true,
    max_tokens: maxOutputTokens,
    tools: hasTools ? tools.map(toolOf) : undefined,
    system: system.trim() === "" ? undefined : [{ type: "text", text: system, cache_control: BREAKPOINT }],
    messages: turnsOf(history, stable, state),
    tool_choice: hasTools && forbidToolCalls ? { type: "none" } : undefined,
  };
}

function toolOf({ name, description, parameters }: ToolDefinition): Tool {
  return { name, description, input_schema: { ...parameters, type: "object" } };
}

/** Messages in a row from one side become one turn, as the results of parallel calls must. */
function turnsOf(history: PromptMessage[], stable: number, state: ProviderState<Thinking[]>): Turn[] {
  const turns: Turn[] = [];
  for (const [index, message] of history.entries()) {
    const blocks = blocksOf(message);
    const lastBlock = blocks.at(-1);
    if (lastBlock && index === stable - 1) lastBlock.cache_control = BREAKPOINT;

    const role = message.role === "assistant" ? "assistant" : "user";
    const thinking = (message.role === "assistant" && state.unwrap(message.providerState)) || [];
    const last = turns.at(-1);
    if (last?.role === role) last.content.push(...thinking, ...blocks);
    else turns.push({ role, content: [...thinking, ...blocks] });
  }
  return turns;
}

function blocksOf(message: PromptMessage): Block[] {
  const text: Block = { type: "text", text: neverBlank(message.text) };
  if (message.role === "tool")
    return [{ type: "tool_result", tool_use_id: message.callId, content: text.text }];
  if (message.role === "user") return [...(message.images ?? []).map(imageOf), text];
  const calls = (message.toolCalls ?? []).map(
    (call): Block => ({ type: "tool_use", id: call.id, name: call.name, input: parseArguments(call) ?? {} }),
  );
  return calls.length > 0 && message.text.trim() === "" ? calls : [text, ...calls];
}

function imageOf(image: PromptImage): Block {
  const media_type = image.mediaType as Base64ImageSource["media_type"];
  return { type: "image", source: { type: "base64", media_type, data: base64(image) } };
}
