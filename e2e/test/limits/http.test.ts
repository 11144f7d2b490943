import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, request } from "node:http";
import type { AddressInfo } from "node:net";
import { pipeline, Readable } from "node:stream";
import { expect, onTestFinished, test } from "vitest";
import { fakeTelegram } from "../telegram.ts";
import { endless, MB, startCapped } from "./caps.ts";

/** Resolves to the status, or to the error's code where the server hung up before that could be read. */
function postForEver(url: string, headers: Record<string, string>) {
  return new Promise((resolve) => {
    const outgoing = request(url, { method: "POST", headers }, ({ statusCode }) => {
      resolve(statusCode);
      outgoing.destroy();
    });
    pipeline(Readable.from(endless(" ")), outgoing, (error) => resolve(error?.code));
  });
}

const REFUSED = [413, "EPIPE", "ECONNRESET"];

test("an admin request that never ends is refused", async () => {
  const { home, gateway, isWell } = await startCapped();
  const authorization = `Bearer ${readFileSync(home.path("admin-token"), "utf8").trim()}`;
  const url = `${gateway.url}/api/sessions.list`;
  const post = (bytes: number) =>
    fetch(url, { method: "POST", headers: { authorization }, body: "{}".padEnd(bytes) });
  expect((await post(4 * MB)).status).toBe(200);
  expect((await post(4 * MB + 1)).status).toBe(413);
  expect(REFUSED).toContain(await postForEver(url, { authorization }));
  expect(await isWell()).toBe(true);
});

test("a webhook request that never ends is refused", async () => {
  const telegram = await fakeTelegram();
  const webhook = { url: `${telegram.apiRoot}/hook`, secret: "a-secret-of-some-length" };
  const { gateway, isWell } = await startCapped({
    channels: { telegram: { bot: { ...telegram.config, webhook } } },
  });
  const headers = { "x-telegram-bot-api-secret-token": webhook.secret };
  const url = `${gateway.url}/hook`;
  const body = '{"update_id":1}'.padEnd(MB);
  await expect.poll(async () => (await fetch(url, { method: "POST", headers, body })).status).toBe(200);
  expect(REFUSED).toContain(await postForEver(url, headers));
  expect(await isWell()).toBe(true);
});

test("the 1,001st job is refused", async () => {
  const { home, gateway } = await startCapped();
  const headers = {
    authorization: `Bearer ${JSON.parse(readFileSync(home.path("gateway.json"), "utf8")).key}`,
  };
  const body = JSON.stringify({ schedule: "0 3 29 2 *", command: "openclaw status", timeZone: "UTC" });
  const add = async () =>
    (await fetch(`${gateway.url}/api/cron.add`, { method: "POST", headers, body })).json();
  for (let id = 1; id <= 1000; id++) expect(await add()).toMatchObject({ id });
  expect(await add()).toEqual({ error: "There are 1000 jobs already." });
});

const DELTA = JSON.stringify({ choices: [{ index: 0, delta: { content: "and so on ".repeat(10) } }] });

test.each([
  ["an answer", 200, `data: ${DELTA}\n\n`],
  ["a line", 200, "x"],
  ["an error", 500, "x"],
])("%s from the model that never ends is cut off", async (_, status, chunk) => {
  const server = createServer((_request, response) => {
    response.writeHead(status, { "content-type": "text/event-stream" });
    pipeline(Readable.from(endless(chunk)), response, () => {});
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const baseUrl = `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`;
  const telegram = await fakeTelegram();
  const channels = { telegram: { bot: { ...telegram.config, dmPolicy: "open" } } };
  const { gateway, isWell } = await startCapped({ model: { baseUrl }, channels });

  const alice = telegram.user();
  alice.say("hello");
  const outcome = await Promise.race([alice.nextMessage(), gateway.exited.then(() => gateway.stderr)]);
  expect(outcome).toMatchObject({ text: expect.stringContaining("Your message is saved") });
  expect(await isWell()).toBe(true);
});
