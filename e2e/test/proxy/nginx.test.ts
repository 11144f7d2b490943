import { freePort } from "@clawgate/store-postgres/testing";
import { describe, expect, test } from "vitest";
import { expectScreen, say, useBrowser } from "../../../packages/channel-webchat/test/browser-setup.ts";
import { skipBrowserTests } from "../../../test-support/browser.ts";
import { goTo } from "../dashboard/browser.ts";
import { startChat } from "../setup.ts";
import { ask, startChatWithTelegram } from "../telegram.ts";
import { skipNginxTests, startNginx } from "./nginx.ts";

const UNDER_A_PATH = {
  "location / {": "location /chat/ {",
  "proxy_pass http://clawgate;": "proxy_pass http://clawgate/;",
};

function proxyTo(gateway: { port: number }, listen: string, more = {}) {
  return startNginx("nginx.conf", {
    "listen 443 ssl": `listen 127.0.0.1:${listen}`,
    "127.0.0.1:18789": `127.0.0.1:${gateway.port}`,
    ...more,
  });
}

describe.skipIf(skipNginxTests())("behind deploy/nginx.conf", () => {
  describe.skipIf(skipBrowserTests())("in a browser, over TLS", () => {
    const { open } = useBrowser();
    const selfSigned = { ignoreHTTPSErrors: true };

    test.each([
      ["/", {}],
      ["/chat/", UNDER_A_PATH],
    ])("the owner chats and uses the dashboard at %s", async (path, changes) => {
      const port = await freePort();
      // To Chromium this name is loopback, and to the gateway it is a name like any other.
      const publicUrl = `https://chat.localhost:${port}${path}`;
      const { home, gateway } = await startChat({ gateway: { publicUrl } });
      const nginx = await proxyTo(gateway, `${port} ssl`, changes);

      expect(await home.run("dashboard")).toContain(`${publicUrl}dashboard/#signin=`);
      const page = await open(gateway.signInLink, selfSigned);
      await say(page, "你好");
      await expectScreen(page, ["你好", "echo: 你好"]);
      await page.getByRole("link", { name: "Dashboard" }).click();
      await goTo(page, "Sessions");
      await page.getByRole("main").getByRole("link", { name: /owner/ }).waitFor();

      expect(nginx.accessLog()).toContain(`POST ${path}api/`);
      expect(nginx.accessLog()).not.toContain(gateway.signInCode);
    });
  });

  test("a name that is not listed is told what to add, and the proxy's address grants nothing", async () => {
    const port = await freePort();
    const { gateway } = await startChat({ gateway: { trustedProxies: ["127.0.0.1"] } });
    await proxyTo(gateway, `${port}`);
    const url = `http://127.0.0.1:${port}`;

    const refused = await fetch(`${url}/dashboard/`, { headers: { origin: "https://chat.example.com" } });
    expect(await refused.text()).toContain('add "https://chat.example.com" to gateway.allowedOrigins');
    expect((await fetch(`${url}/api/status`, { method: "POST" })).status).toBe(401);
    expect((await fetch(`${url}/metrics`)).status).toBe(401);
  });

  // The fake posts over plain HTTP only.
  test.each([
    ["/", {}],
    ["/chat/", UNDER_A_PATH],
  ])("Telegram's webhook under %s gets through, also after a restart", async (path, changes) => {
    const port = await freePort();
    const webhook = { url: `http://127.0.0.1:${port}${path}telegram/bot`, path: "/telegram/bot" };
    const { home, gateway, telegram } = await startChatWithTelegram({}, { webhook });
    const nginx = await proxyTo(gateway, `${port}`, changes);
    const alice = telegram.user("alice");

    expect(await ask(alice, "hello")).toBe("echo: hello");
    expect((await fetch(webhook.url, { method: "POST", body: "{}" })).status).toBe(401);

    await gateway.stop();
    const answer = ask(alice, "still there?");
    await expect.poll(nginx.accessLog).toContain('/telegram/bot HTTP/1.1" 502');
    await home.start({ port: gateway.port });
    expect(await answer).toBe("echo: still there?");
  });
});
