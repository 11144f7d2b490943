import type { PromptImage, PromptMessage, ToolCall } from "@clawgate/core/model";

/** Providers refuse blank content. */
export function neverBlank(text: string): string {
  return text.trim() === "" ? "(empty)" : text;
}

export function base64({ data }: PromptImage): string {
  return Buffer.from(data.buffer, data.byteOffset, data.byteLength).toString("base64");
}

/** A call's arguments, or undefined where the model wrote no JSON object. Providers refuse those when replayed. */
export function parseArguments(call: ToolCall): object | undefined {
  try {
    const value: unknown = JSON.parse(call.arguments);
    return typeof value === "object" && value !== null && !Array.isArray(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Rewrites the tool-call IDs that a server would refuse: those that do not match `valid`, and those that
 * an earlier call used. An ID depends only on what precedes it, so the prompt's prefix stays the same.
 */
export function withPortableIds(messages: readonly PromptMessage[], valid: RegExp): PromptMessage[] {
  const used = new Set<string>();
  const awaitingResult = new Map<string, string[]>();

  function rename(call: ToolCall): ToolCall {
    let id = call.id;
    for (let number = used.size; used.has(id) || !valid.test(id); number++) id = `call_${number}`;
    used.add(id);
    awaitingResult.set(call.id, [...(awaitingResult.get(call.id) ?? []), id]);
    return { ...call, id };
  }

  return messages.map((message) => {
    if (message.role === "tool") {
      return { ...message, callId: awaitingResult.get(message.callId)?.shift() ?? message.callId };
    }
    if (message.role === "user" || !message.toolCalls) return message;
    return { ...message, toolCalls: message.toolCalls.map(rename) };
  });
}

/** For a request without tools, which may not mention them: results become plain text, and calls are left out. */
export function withoutToolExchanges(messages: readonly PromptMessage[]): PromptMessage[] {
  return messages.flatMap((message): PromptMessage[] => {
    if (message.role === "tool") return [{ role: "user", text: `[Tool result]\n${message.text}` }];
    if (message.role === "user" || !message.toolCalls?.length) return [message];
    return message.text.trim() === "" ? [] : [{ role: "assistant", text: message.text }];
  });
}

/** For chat templates that insist on the user and the assistant taking turns. */
export function withAlternatingRoles(messages: readonly PromptMessage[]): PromptMessage[] {
  const merged: PromptMessage[] = [];
  for (const message of messages) {
    const last = merged.at(-1);
    if (last?.role !== message.role || message.role === "tool") {
      merged.push(message);
      continue;
    }
    const images = [...imagesOf(last), ...imagesOf(message)];
    const text = `${last.text}\n\n${message.text}`;
    merged[merged.length - 1] =
      message.role === "user" ? { role: "user", text, images } : { ...message, text };
  }
  return merged;
}

export function imagesOf(message: PromptMessage): readonly PromptImage[] {
  return (message.role === "user" && message.images) || [];
}
