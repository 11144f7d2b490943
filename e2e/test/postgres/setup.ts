import type { TestPostgres } from "@clawgate/store-postgres/testing";
import { fakeModel, install, modelConfig, OPEN_WEBCHAT } from "../setup.ts";

/** Gateways that start together on one empty database, each with a state folder of its own. */
export async function startCluster(
  server: Pick<TestPostgres, "createDatabase">,
  overrides: object = {},
  size = 2,
) {
  const [model, url] = [await fakeModel(), await server.createDatabase()];
  const config = {
    store: { type: "postgres", url },
    model: modelConfig(model),
    channels: OPEN_WEBCHAT,
    limits: { messagesPerMinute: 1_000_000 },
    ...overrides,
  };
  function installation() {
    const home = install();
    home.configure(config);
    return home;
  }
  async function node() {
    const home = installation();
    return { home, gateway: await home.start() };
  }
  const [first, second, ...rest] = await Promise.all(Array.from({ length: size }, node));
  if (!first || !second) throw new Error("A cluster needs two gateways");
  /** An installation with no gateway of its own. */
  const admin = installation();
  const contents = async (session: string) =>
    (await admin.json("sessions", "history", session)).map(({ content }) => content);
  return { model, url, config, first, second, nodes: [first, second, ...rest], admin, contents };
}

export async function health({ url }: { url: string }) {
  return (await fetch(`${url}/healthz`)).status;
}
