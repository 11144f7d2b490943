import { errorMessage } from "@clawgate/channel-kit";
import { accountKey, applyPeople, Engine, openBooks, type Store } from "@clawgate/core";
import { OperatorError } from "@clawgate/core/admin";
import { createPrivateFolder, Layout, refuseUpstreamFolder } from "@clawgate/core/local-store";
import { preloadModel } from "@clawgate/models";
import { removeAddress, writeAddress } from "./admin/address-file.ts";
import { AdminApi, API_PATH } from "./admin/api.ts";
import type { AdminContext } from "./admin/context.ts";
import { findWriter } from "./admin/find-writer.ts";
import { OwnerAuth } from "./admin/owner-auth.ts";
import { signInLink } from "./admin/sign-in.ts";
import { Channels } from "./channels/channels.ts";
import { Terminal } from "./channels/terminal.ts";
import { LiveConfig, type Snapshot } from "./config/live-config.ts";
import { agentModelConfigs } from "./config/model-configs.ts";
import { agentConfigs } from "./config/settings.ts";
import type { Variables } from "./config/variables.ts";
import { Scheduler } from "./cron/scheduler.ts";
import { dashboardRoute } from "./dashboard/route.ts";
import { HttpServer } from "./http/server.ts";
import type { GatewayLog } from "./log.ts";
import type { StateFolder } from "./state-folder.ts";

/** How long running turns get at shutdown. Docker kills after ten seconds. */
const SHUTDOWN_GRACE_MS = 5000;

/** Loading an SDK blocks for a moment, which the first health check should not wait behind. */
const WARM_UP_AFTER_MS = 50;

export interface GatewayOptions {
  folder: StateFolder;
  env: Variables;
  log: GatewayLog;
  /** The path of `openclaw`, which cron jobs run. */
  cli: string;
  /** These win over the config. */
  host?: string;
  port?: number;
}

export interface Gateway {
  url: string;
  signInLink: string;
  /** The default agent's. Absent where the built-in responder answers. */
  model?: string;
  stop(): Promise<void>;
}

/** Wires the store, the engine, the channels and the port together. Resolves once the gateway is ready. */
export async function startGateway(options: GatewayOptions): Promise<Gateway> {
  const { folder, env, log } = options;
  refuseUpstreamFolder(folder.root);
  const config = await LiveConfig.load(folder, env, log);
  const writer = await findWriter(folder, (text) => log.logger.info({}, text));
  if (writer.gateway) {
    const { url, pid } = writer.gateway;
    throw new OperatorError(
      `A gateway is already running on ${folder.root}, at ${url} (process ${pid}). ` +
        "Stop it, or give this one its own folder with --state-dir.",
    );
  }

  const server = new HttpServer(log.logger);
  try {
    const { host, port } = config.current.loaded.config.gateway;
    const url = await server.listen(options.host ?? host, options.port ?? port);
    return await serve(options, { config, store: writer.store, server, url });
  } catch (error) {
    server.close();
    await writer.store.close();
    throw error;
  }
}

interface Resources {
  config: LiveConfig;
  store: Store;
  server: HttpServer;
  url: string;
}

async function serve(
  { folder, env, log, cli }: GatewayOptions,
  { config, store, server, url }: Resources,
): Promise<Gateway> {
  const { logger } = log;
  const books = openBooks(store.database);
  const auth = await OwnerAuth.open({ store, books }, folder);
  log.mask([auth.adminToken, auth.localKey]);
  const terminal = new Terminal();
  const scheduler = new Scheduler({ store, books }, { cli, stateFolder: folder.root, env }, logger);

  const engine = new Engine({
    store,
    books,
    log: logger,
    config: () => config.current.engine,
    channelOf: (account) => channels.of(account) ?? terminal.of(account),
  });
  const channels: Channels = new Channels((account) => ({
    ...engine.hostFor(account),
    account: account.account,
    log: logger.child({ account: accountKey(account) }),
    guard: config.guard,
    signInOwner: (credential) => auth.signIn(credential),
  }));
  const loadedConfig = (): Snapshot["loaded"] => config.current.loaded;
  const gateway = { url, channels, auth, config, scheduler, startedAt: Date.now() };
  const admin: AdminContext = { store, books, engine, folder, env, terminal, loadedConfig, gateway };
  const api = new AdminApi(admin, config.guard, logger);
  const dashboard = dashboardRoute(gateway, logger);

  async function applyConfig(): Promise<void> {
    const { loaded, accounts } = config.current;
    // So that there is a place to put SOUL.md, and `--agent` knows the name.
    for (const { id } of loaded.settings.agents)
      await createPrivateFolder(new Layout(folder.root).sessions(id));
    await applyPeople({ store, books }, loaded.settings);
    await channels.apply(accounts);
  }

  /** What the first turn would otherwise wait for. A failure here fails that turn too, which reports it. */
  function warmUp(): void {
    const current = config.current.loaded.config;
    for (const agent of agentConfigs(current)) {
      preloadModel(agentModelConfigs(current, agent).chat).catch((error: unknown) => {
        logger.warn({ problem: errorMessage(error) }, "Could not load a model's client");
      });
    }
  }

  await writeAddress(folder, { url, pid: process.pid, key: auth.localKey });
  await applyConfig();
  const recovered = await engine.start();
  const link = await signInLink(gateway);
  server.routes = {
    handleRequest(request, response, path): boolean {
      if (path.startsWith(API_PATH)) void api.handle(path.slice(API_PATH.length), request, response);
      else if (path === "/metrics") void api.sendMetrics(request, response);
      else return dashboard(request, response, path) || channels.handleRequest(request, response);
      return true;
    },
    handleUpgrade: (request, socket, head) => channels.handleUpgrade(request, socket, head),
  };
  server.isReady = true;
  logger.info({ url, recovered }, "Ready");

  setTimeout(warmUp, WARM_UP_AFTER_MS).unref();
  store.index.keepCurrent(logger);
  scheduler.start();
  void engine.sweep();
  config.watch(async (previous) => {
    const [before, after] = [previous, config.current].map(({ loaded }) => loaded.config.gateway);
    if (before?.host !== after?.host || before?.port !== after?.port) {
      logger.warn({}, "gateway.host and gateway.port apply after a restart");
    }
    await applyConfig();
    warmUp();
  });

  const started = config.current.loaded.config;
  return {
    url,
    signInLink: link,
    model: agentModelConfigs(started, agentConfigs(started)[0]).chat?.name,
    async stop(): Promise<void> {
      server.isReady = false;
      await Promise.all([config.close(), scheduler.stop()]);
      // The channels outlast the engine, so that the last replies can still go out.
      await engine.stop(SHUTDOWN_GRACE_MS);
      await channels.apply([]);
      server.close();
      await removeAddress(folder);
      await store.close();
      logger.info({}, "Stopped");
    },
  };
}
