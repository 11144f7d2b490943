import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";

/** For wire formats and faults that the fake model does not speak. */
export async function rawServer(answer: (response: ServerResponse) => unknown) {
  const requests: { url: string; headers: IncomingHttpHeaders; raw: string; port?: number }[] = [];
  const server = createServer((request, response) => {
    const { url = "", headers, socket } = request;
    void text(request).then((raw) => {
      requests.push({ url, headers, raw, port: socket.remotePort });
      answer(response);
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const lastBody = () => JSON.parse(requests.at(-1)?.raw ?? "");
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, requests, lastBody };
}
