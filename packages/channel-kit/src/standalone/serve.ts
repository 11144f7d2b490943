import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { Duplex } from "node:stream";
import type { Channel } from "../channel.ts";
import { errorMessage } from "../errors.ts";
import type { Logger } from "../host.ts";

export interface ChannelServer {
  /** Such as `http://127.0.0.1:8080`. */
  url: string;
  close(): Promise<void>;
}

/** Serves HTTP for whichever channel is current. The channel applies the request guard itself. */
export async function serveChannel(
  current: () => Channel | undefined,
  { port, host = "127.0.0.1", log }: { port: number; host?: string; log: Logger },
): Promise<ChannelServer> {
  const upgraded = new Set<Duplex>();

  /** The status to answer with, or undefined where the channel took the request. */
  function offer(handle: (channel: Channel) => boolean | undefined): string | undefined {
    const channel = current();
    if (!channel) return "503 Service Unavailable";
    try {
      return handle(channel) ? undefined : "404 Not Found";
    } catch (error) {
      log.error({ reason: errorMessage(error) }, "The channel could not handle a request");
      return "500 Internal Server Error";
    }
  }

  const server = createServer((request, response) => {
    const status = offer((channel) => channel.handleRequest?.(request, response));
    if (!status) return;
    if (response.headersSent) response.destroy();
    else response.writeHead(Number.parseInt(status, 10), { "content-type": "text/plain" }).end(status);
  });
  server.on("upgrade", (request, socket, head) => {
    upgraded.add(socket);
    socket.on("close", () => upgraded.delete(socket)).on("error", () => socket.destroy());
    const status = offer((channel) => channel.handleUpgrade?.(request, socket, head));
    if (status) socket.end(`HTTP/1.1 ${status}\r\nConnection: close\r\n\r\n`, () => socket.destroy());
  });
  await once(server.listen(port, host), "listening");

  return {
    url: `http://${host.includes(":") ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
        for (const socket of upgraded) socket.destroy();
      }),
  };
}
