import { type ModelConfig, overlayModel } from "@clawgate/models";
import type { AgentConfig, Config } from "./schema.ts";

/** An agent's own settings lie over the global ones, and the summarising model over the one that chats. */
export function agentModelConfigs(
  config: Config,
  agent: AgentConfig,
): { chat?: ModelConfig; summary?: ModelConfig } {
  const chat = overlayModel(config.model, agent.model);
  if (agent.compaction?.model) return { chat, summary: overlayModel(chat, agent.compaction.model) };
  // An agent that has left the global model's server, say for a local one, leaves the global summariser too.
  const hasLeft =
    config.model && (chat?.provider !== config.model.provider || chat?.baseUrl !== config.model.baseUrl);
  return { chat, summary: hasLeft ? chat : overlayModel(chat, config.compaction.model) };
}
