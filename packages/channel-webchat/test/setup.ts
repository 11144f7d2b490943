import { once } from "node:events";
import { expect, onTestFinished } from "vitest";
import { type ClientOptions, WebSocket } from "ws";
import type { ServerFrame } from "../src/index.ts";
import { FakeGateway, type FakeOptions } from "./fake-gateway.ts";

export async function startGateway(options?: FakeOptions) {
  const gateway = await FakeGateway.start(options);
  onTestFinished(() => gateway.close());
  return gateway;
}

/** A socket that has said nothing yet, for frames that a proper client would never send. */
export async function openSocket(url: string, options?: ClientOptions) {
  const socket = new WebSocket(`${url}/ws`, options);
  const frames: ServerFrame[] = [];
  socket.on("message", (data) => frames.push(JSON.parse(String(data))));
  const closed = new Promise<number>((resolve) => socket.on("close", resolve));
  await once(socket, "open");
  return { socket, frames, closed, send: (frame: object) => socket.send(JSON.stringify(frame)) };
}

export function framesOf<Type extends ServerFrame["type"]>(client: { frames: ServerFrame[] }, type: Type) {
  return client.frames.filter((frame): frame is Extract<ServerFrame, { type: Type }> => frame.type === type);
}

export async function waitForFrame<Type extends ServerFrame["type"]>(
  client: { frames: ServerFrame[] },
  type: Type,
) {
  await expect.poll(() => client.frames.map((frame) => frame.type)).toContain(type);
  return framesOf(client, type)[0] as Extract<ServerFrame, { type: Type }>;
}

export function addressOf(visitor: { session: string }) {
  return visitor.session.split(":")[2] ?? "";
}

/** Something to wait at, until the test opens it. */
export function gate() {
  let open = () => {};
  const opened = new Promise<undefined>((resolve) => {
    open = () => resolve(undefined);
  });
  return { opened, open };
}
