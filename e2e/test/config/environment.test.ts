import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { fakeModel, install, modelConfig } from "../setup.ts";
import { reference } from "../setup-commands/files.ts";

const VENDOR_KEYS = {
  OPENAI_API_KEY: "sk-openai-123456",
  ANTHROPIC_API_KEY: "sk-ant-123456",
  DEEPSEEK_API_KEY: "sk-deep-123456",
};

/** A proxy that passes nothing on, and notes where each connection was meant to go. */
async function deadEnd() {
  const targets: string[] = [];
  const server = createServer().on("connect", (request, socket) => {
    targets.push(request.url ?? "");
    socket.end("HTTP/1.1 403 Forbidden\r\n\r\n");
  });
  onTestFinished(() => void server.close());
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { targets, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
}

test("a vendor's key that merely lies in the environment chooses no provider", async () => {
  const [proxy, model] = [await deadEnd(), await fakeModel()];
  const env = { ...VENDOR_KEYS, HTTPS_PROXY: proxy.url, OPENAI_BASE_URL: model.baseUrl };
  const owner = await (await install().start({ env })).owner();

  expect(await owner.ask("hello")).toContain("No model is connected");
  expect([...proxy.targets, ...model.requests]).toEqual([]);
});

test("a vendor's key does not go to a server that the config names", async () => {
  const [home, model] = [install(), await fakeModel()];
  home.configure({ model: modelConfig(model, { provider: "openai" }) });
  await (await (await home.start({ env: VENDOR_KEYS })).owner()).ask("hello");
  expect(model.requests).toHaveLength(1);
  expect(JSON.stringify(model.requests)).not.toContain("sk-");
});

test("references are expanded once, within any string, and $$ escapes one", async () => {
  const [home, model] = [install(), await fakeModel()];
  const { port } = new URL(model.baseUrl);
  const section = {
    baseUrl: `http://127.0.0.1:${reference("PORT")}/v1`,
    name: `$${reference("PORT")}`,
    apiKey: reference("KEY"),
  };
  home.configure({ model: section });
  const key = `a"b$&${reference("PORT")}`;
  const gateway = await home.start({ env: { PORT: port, KEY: key } });
  await (await gateway.owner()).ask("hello");

  expect(model.requests).toMatchObject([
    { model: reference("PORT"), headers: { authorization: `Bearer ${key}` } },
  ]);
});

test.each([{}, { KEY: "" }])(
  "a reference with the variables %j stops a start, and no listing",
  async (env) => {
    const [home, model] = [install(), await fakeModel()];
    home.configure({ model: modelConfig(model, { apiKey: reference("KEY") }) });
    expect(await home.cli(["gateway", "--port", "0"], { env })).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("model.apiKey: The environment variable KEY is not set"),
    });
    expect(await home.json("people", "list")).toEqual([]);
  },
);

test("an account that is turned off needs none of its variables", async () => {
  const home = install();
  home.configure({ channels: { telegram: { bot: { enabled: false, botToken: reference("UNSET") } } } });
  await home.start();
  expect(await home.run("channels", "status")).not.toContain("telegram");
});
