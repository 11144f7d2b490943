import { createRequestGuard, errorMessage, type RequestGuard } from "@clawgate/channel-kit";
import type { EngineConfig } from "@clawgate/core";
import { type AccountPlan, planAccounts } from "../channels/plugins.ts";
import type { GatewayLog } from "../log.ts";
import type { StateFolder } from "../state-folder.ts";
import { EngineConfigs } from "./engine-config.ts";
import { type LoadedConfig, parseConfig } from "./load.ts";
import { secretsIn } from "./secrets.ts";
import { listedOrigins } from "./settings.ts";
import { readConfigText } from "./text.ts";
import type { Variables } from "./variables.ts";
import { watchConfig } from "./watch.ts";

/** One version of the config, with all that is made from it. It is whole, or it is never used. */
export interface Snapshot {
  text: string;
  loaded: LoadedConfig;
  engine: EngineConfig;
  accounts: AccountPlan[];
  guard: RequestGuard;
}

/** The last good config of a running gateway. */
export class LiveConfig {
  /** Why the file as it is now is not in use. */
  problem?: string;
  private reloading = Promise.resolve();
  private apply?: (previous: Snapshot) => Promise<void>;
  private stopWatching?: () => void;

  private constructor(
    private readonly folder: StateFolder,
    private readonly log: GatewayLog,
    private readonly prepare: (text: string) => Promise<Snapshot>,
    public current: Snapshot,
  ) {}

  static async load(folder: StateFolder, env: Variables, log: GatewayLog): Promise<LiveConfig> {
    const engineConfigs = new EngineConfigs({ env, log: log.logger });
    async function prepare(text: string): Promise<Snapshot> {
      const loaded = parseConfig(folder.config, text, env);
      const { config } = loaded;
      log.mask(secretsIn(config, env));
      const accounts = await planAccounts(folder, config);
      log.logger.level = config.log.level;
      return {
        text,
        loaded,
        accounts,
        engine: engineConfigs.build(loaded),
        guard: createRequestGuard({ ...config.gateway, allowedOrigins: listedOrigins(config) }),
      };
    }
    return new LiveConfig(folder, log, prepare, await prepare(readConfigText(folder.config)));
  }

  /** Always the guard of the current config. */
  readonly guard: RequestGuard = {
    refusal: (request) => this.current.guard.refusal(request),
    clientAddress: (request) => this.current.guard.clientAddress(request),
  };

  /** Calls `apply` after each good edit, one at a time. */
  watch(apply: (previous: Snapshot) => Promise<void>): void {
    this.apply = apply;
    this.stopWatching = watchConfig(this.folder.config, () => void this.refresh());
    // It may have been edited since it was loaded.
    void this.refresh();
  }

  /** Resolves once the file as it is now has been applied or refused. */
  refresh(): Promise<void> {
    this.reloading = this.reloading.then(() => this.reload());
    return this.reloading;
  }

  async close(): Promise<void> {
    this.stopWatching?.();
    await this.reloading;
  }

  private async reload(): Promise<void> {
    const { logger } = this.log;
    const previous = this.current;
    try {
      const text = readConfigText(this.folder.config);
      this.problem = undefined;
      if (text === previous.text) return;
      // More likely a save that has gone wrong than a wish to drop every model, channel and binding.
      if (text.trim() === "")
        throw new Error(`${this.folder.config} is missing or empty. Write {} for the defaults.`);
      this.current = await this.prepare(text);
    } catch (error) {
      this.problem = errorMessage(error);
      logger.error({ problem: this.problem }, "The config was not applied. The last good one stays in use.");
      return;
    }
    await this.apply?.(previous).then(
      () => logger.info({}, "Applied the config"),
      (error: unknown) => logger.error({ problem: errorMessage(error) }, "Could not apply all of the config"),
    );
  }
}
