import type { Logger } from "@clawgate/channel-kit";
import { type AgentModels, type EngineConfig, type Model, ModelError } from "@clawgate/core";
import { createModel, createTranscriber, type ModelConfig } from "@clawgate/models";
import type { LoadedConfig } from "./load.ts";
import { agentModelConfigs } from "./model-configs.ts";
import { describeProblem } from "./problems.ts";
import { agentConfigs } from "./settings.ts";
import type { Variables } from "./variables.ts";

/** Turns each config into what the engine runs on. A model that an edit leaves alone keeps what it has learnt. */
export class EngineConfigs {
  private models = new Map<string, Model>();

  constructor(private readonly context: { env: Variables; log: Logger }) {}

  build({ config, settings, unset }: LoadedConfig): EngineConfig {
    const kept = this.models;
    this.models = new Map();
    const modelFor = (modelConfig: ModelConfig | undefined): Model => {
      const key = JSON.stringify(modelConfig ?? {});
      const model = this.models.get(key) ?? kept.get(key) ?? createModel(modelConfig, this.context);
      this.models.set(key, model);
      // Without its baseUrl, say, a model's calls would go to a vendor that nobody named.
      const missing = unset.find(({ path }) => path.includes("model"));
      return missing ? unusable(model, describeProblem(missing)) : model;
    };

    const [fallback, ...others] = agentConfigs(config);
    const modelsFor = (agent: typeof fallback): AgentModels => {
      const { chat, summary } = agentModelConfigs(config, agent);
      return { chat: modelFor(chat), summary: modelFor(summary) };
    };
    const defaults = modelsFor(fallback);
    const byAgent = new Map(others.map((agent) => [agent.id, modelsFor(agent)]));
    const canTranscribe = config.transcription && !unset.some(({ path }) => path[0] === "transcription");
    return {
      settings,
      modelsOf: (agent) => byAgent.get(agent) ?? defaults,
      transcriber:
        config.transcription && canTranscribe
          ? createTranscriber(config.transcription, this.context)
          : undefined,
    };
  }
}

function unusable(model: Model, problem: string): Model {
  return {
    name: model.name,
    describe: () => model.describe(),
    complete: () => Promise.reject(new ModelError("misconfigured", problem)),
  };
}
