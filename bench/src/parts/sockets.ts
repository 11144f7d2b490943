import { once } from "node:events";
import type { ServerResponse } from "node:http";
import { setTimeout } from "node:timers/promises";
import { WebSocket } from "ws";
import { withInstallation } from "../load.ts";
import { median, percentile, repeat, report, residentMb } from "../measure.ts";
import { chunkEvent, lastEvents } from "../mocks.ts";

const SOCKETS = 5000;
const STREAMING = 500;
/** Twenty chunks a second, for ten seconds. */
const CHUNK_EVERY_MS = 50;
const CHUNKS = 200;

/** Each chunk carries the time at which the model sent it, so a visitor can tell how long it took. */
export async function measureSockets(): Promise<void> {
  await withInstallation(async (home, mocks) => {
    mocks.model = (response, body) => void stream(response, body);
    const gateway = await home.start();
    const batches = await repeat(SOCKETS / 100, () =>
      Promise.all(Array.from({ length: 100 }, () => connect(gateway.url))),
    );
    const sockets = batches.flat();
    const idleMb = residentMb(gateway.process.pid);

    const delays: number[] = [];
    let peakMb = 0;
    const sampler = setInterval(() => {
      peakMb = Math.max(peakMb, residentMb(gateway.process.pid));
    }, 500);
    await Promise.all(
      sockets.slice(0, STREAMING).map(async (socket, index) => {
        await setTimeout(index * 4);
        await converse(socket, delays);
      }),
    );
    clearInterval(sampler);
    for (const socket of sockets) socket.terminate();
    if (delays.length !== STREAMING * CHUNKS) throw new Error(`Only ${delays.length} chunks arrived`);
    report(`${SOCKETS} open WebChat sockets, ${STREAMING} of them streaming 20 chunks a second`, {
      WebChat: {
        "idle MB": idleMb,
        "peak MB": peakMb,
        "median delay, ms": median(delays),
        "99th percentile, ms": percentile(delays, 0.99),
      },
    });
  });
}

async function stream(response: ServerResponse, body: Buffer): Promise<void> {
  response.setHeader("content-type", "text/event-stream");
  for (let sent = 0; sent < CHUNKS; sent++) {
    response.write(chunkEvent(` ${performance.now().toFixed(1)}`));
    await setTimeout(CHUNK_EVERY_MS);
  }
  response.end(lastEvents(body));
}

async function connect(url: string): Promise<WebSocket> {
  const socket = new WebSocket(`${url}/ws`, { perMessageDeflate: false });
  await once(socket, "open");
  socket.send(JSON.stringify({ type: "hello" }));
  await once(socket, "message");
  return socket;
}

function converse(socket: WebSocket, delays: number[]): Promise<void> {
  socket.send(JSON.stringify({ type: "message", id: "1", text: "Tell me a story" }));
  return new Promise((resolve) => {
    socket.on("message", (data: Buffer) => {
      const { type, text } = JSON.parse(String(data));
      if (type === "reply") resolve();
      if (type !== "delta") return;
      for (const sentAt of text.trim().split(" ")) delays.push(performance.now() - Number(sentAt));
    });
  });
}
