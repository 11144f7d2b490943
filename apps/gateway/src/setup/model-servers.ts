import { type ModelConfig, modelChain, overlayModel, resolveServer } from "@clawgate/models";
import { valueAt } from "../config/edit.ts";
import type { EditPath } from "../config/edit-text.ts";
import { agentModelConfigs } from "../config/model-configs.ts";
import type { Config } from "../config/schema.ts";
import { agentConfigs } from "../config/settings.ts";
import { holdsReference } from "../config/variables.ts";

export interface Follower {
  path: EditPath;
  /** It has a key or headers of its own, which were meant for the old server. */
  hasCredentials: boolean;
  hasReferences: boolean;
}

export function serverOf(model: ModelConfig): string {
  const { protocol, baseUrl } = resolveServer(model, {});
  return `${protocol} ${baseUrl}`;
}

/** The sections that are laid over `model` and name no server, so that they move when it does. */
export function followers(before: Config, after: Config, written: unknown): Follower[] {
  const earlier = sections(before);
  const moved = new Map<string, EditPath>();
  for (const [name, { path, server }] of sections(after)) {
    if (earlier.get(name)?.server !== server && valueAt(written, path)) moved.set(path.join(), path);
  }
  moved.delete("model");
  return [...moved.values()].map((path) => ({
    path,
    hasCredentials: ["apiKey", "headers"].some((key) => valueAt(written, [...path, key]) !== undefined),
    hasReferences: holdsReference(JSON.stringify(valueAt(written, path))),
  }));
}

/** Each place that may describe a model, with the server that it leads to for each agent. */
function sections(config: Config): Map<string, { path: EditPath; server: string }> {
  const found = new Map<string, { path: EditPath; server: string }>();
  function visit(agent: string, path: EditPath, model: ModelConfig | undefined): void {
    for (const [index, link] of modelChain(model ?? {}).entries()) {
      const own = index === 0 ? path : [...path, "fallbacks", index - 1];
      found.set([agent, ...own].join(), { path: own, server: serverOf(link) });
    }
  }

  visit("", ["model"], config.model);
  visit("", ["compaction", "model"], overlayModel(config.model, config.compaction.model));
  for (const agent of agentConfigs(config)) {
    const own = ["agents", "list", config.agents.list.indexOf(agent)];
    const { chat, summary } = agentModelConfigs(config, agent);
    if (agent.model) visit(agent.id, [...own, "model"], chat);
    if (agent.compaction?.model) visit(agent.id, [...own, "compaction", "model"], summary);
  }
  return found;
}
