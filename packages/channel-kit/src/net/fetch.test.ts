import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { serve } from "../../test/servers.ts";
import { createFetch } from "./index.ts";

function echoServer() {
  return serve((request, response) => {
    const { method, headers } = request;
    response.setHeader("X-Answer", "42");
    void text(request).then((body) => response.end(JSON.stringify({ method, headers, body })));
  });
}

test("requests share a connection, and carry their method, headers and body", async () => {
  const { url, sockets } = await echoServer();
  const fetch = createFetch();
  for (const headers of [{ "x-key": "k" }, new Headers({ "X-Key": "k" })]) {
    const response = await fetch(url, { method: "POST", headers, body: "你好😀" });
    expect([response.ok, response.headers.get("X-Answer")]).toEqual([true, "42"]);
    expect(await response.json()).toMatchObject({
      method: "POST",
      headers: { "x-key": "k" },
      body: "你好😀",
    });
  }
  expect(sockets).toHaveLength(1);
});

test("a form is sent with its boundary", async () => {
  const { url } = await echoServer();
  const form = new FormData();
  form.set("file", new Blob(["sound"]), "note.ogg");
  expect(await (await createFetch()(url, { method: "POST", body: form })).json()).toMatchObject({
    headers: { "content-type": expect.stringContaining("boundary=") },
    body: expect.stringMatching(/note\.ogg.*sound/s),
  });
});

test("a redirect is not followed", async () => {
  const elsewhere = await echoServer();
  const { url } = await serve((_, response) => response.writeHead(307, { location: elsewhere.url }).end());
  expect((await createFetch()(url)).status).toBe(307);
  expect(elsewhere.sockets).toEqual([]);
});

test("a request whose connection breaks fails, and is not sent again", async () => {
  const { url, sockets } = await serve((request) => request.socket.destroy());
  await expect(createFetch()(url, { method: "POST", body: "Once" })).rejects.toThrow(/hang up|ECONNRESET/);
  expect(sockets).toHaveLength(1);
});

test("a body that is cut short is an error", async () => {
  const { url } = await serve((request, response) => response.write("Half", () => request.socket.destroy()));
  await expect(createFetch()(url).then((response) => response.text())).rejects.toThrow("aborted");
});

test.each(["before the answer", "during the body"])("an abort %s closes the connection", async (moment) => {
  const stop = new AbortController();
  const abort = () => stop.abort(new Error("Enough"));
  const { url, sockets } = await serve((_, response) => {
    if (moment === "before the answer") abort();
    else response.write("A start");
  });
  const reading = createFetch()(url, stop).then((response) => {
    abort();
    return response.text();
  });
  await expect(reading).rejects.toThrow("Enough");
  await expect.poll(() => sockets[0]?.destroyed).toBe(true);
});

test("only http and https are fetched", async () => {
  await expect(createFetch()("data:,text")).rejects.toThrow("Only http and https");
});
