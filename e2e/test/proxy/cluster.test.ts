import { connectVisitor } from "@clawgate/channel-webchat/testing";
import { freePort } from "@clawgate/store-postgres/testing";
import { describe, expect } from "vitest";
import { usePostgres } from "../../../test-support/postgres.ts";
import { health, startCluster } from "../postgres/setup.ts";
import { OPEN_WEBCHAT } from "../setup.ts";
import { ask, fakeTelegram } from "../telegram.ts";
import { skipNginxTests, startNginx } from "./nginx.ts";

describe.skipIf(skipNginxTests())("behind deploy/postgres/nginx.conf", () => {
  const { test, server } = usePostgres();

  test("a visitor and a webhook are served as long as one of three gateways runs", async () => {
    const [port, telegram] = [await freePort(), await fakeTelegram()];
    const url = `http://127.0.0.1:${port}`;
    const bot = { ...telegram.config, dmPolicy: "open", webhook: { url: `${url}/telegram/bot` } };
    const { nodes } = await startCluster(server(), { channels: { ...OPEN_WEBCHAT, telegram: { bot } } }, 3);
    const addresses = nodes.map(({ gateway }, index) => [
      `gateway-${index + 1}:18789`,
      `127.0.0.1:${gateway.port}`,
    ]);
    await startNginx("postgres/nginx.conf", {
      "listen 8080": `listen 127.0.0.1:${port}`,
      ...Object.fromEntries(addresses),
    });
    const alice = telegram.user("alice");

    let token: string | undefined;
    for (const [round, { gateway }] of nodes.entries()) {
      expect(await health({ url })).toBe(200);
      const visitor = await connectVisitor(url, { token });
      expect(visitor.history).toHaveLength(2 * round);
      expect(await visitor.ask(`round ${round}`)).toBe(`echo: round ${round}`);
      expect(await ask(alice, `round ${round}`)).toBe(`echo: round ${round}`);
      token = visitor.token;
      await gateway.stop();
    }
    expect(await health({ url })).toBe(502);
  });
});
