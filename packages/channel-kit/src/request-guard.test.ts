import type { IncomingMessage } from "node:http";
import { expect, test } from "vitest";
import { createRequestGuard } from "./index.ts";

const request = (headers: object, remoteAddress = "127.0.0.1") =>
  ({ headers, socket: { remoteAddress } }) as IncomingMessage;

const guard = createRequestGuard({
  allowedOrigins: ["https://chat.example.com/"],
  trustedProxies: ["127.0.0.1", "10.0.0.0/8", "::1"],
});

test.each([
  { host: "127.0.0.1:18789" },
  { host: "localhost:18789", origin: "http://localhost:18789" },
  { host: "[::1]:18789", origin: "http://[::1]:18789" },
  { host: "Chat.Example.com", origin: "https://chat.example.com" },
  { host: "127.0.0.1:18789", origin: "https://chat.example.com" },
])("allows %j", (headers) => {
  expect(guard.refusal(request(headers))).toBeUndefined();
});

test.each([
  [{}, "no valid Host"],
  [{ host: "localhost", origin: "null" }, "opaque"],
  [{ host: "localhost:18789", origin: "http://localhost:3000" }, 'add "http://localhost:3000"'],
  [{ host: "localhost", origin: "https://other.example" }, 'add "https://other.example"'],
  [{ host: "chat.example.com", origin: "http://chat.example.com" }, 'add "http://chat.example.com"'],
  [{ host: "other.example:1", origin: "http://other.example:1" }, 'add "http://other.example:1"'],
  [{ host: "other.example", "x-forwarded-proto": "https" }, 'add "https://other.example"'],
])("refuses %j and says why", (headers, reason) => {
  expect(guard.refusal(request(headers))).toContain(reason);
});

test.each([
  ["192.0.2.9", "192.0.2.1", "192.0.2.9"],
  ["127.0.0.1", "192.0.2.1, 192.0.2.2, 10.1.1.1", "192.0.2.2"],
  ["::ffff:127.0.0.1", "192.0.2.1", "192.0.2.1"],
  ["::1", "2001:db8::1", "2001:db8::1"],
  ["127.0.0.1", "nonsense", "127.0.0.1"],
  ["127.0.0.1", undefined, "127.0.0.1"],
])("takes a request from %s forwarded for %s to come from %s", (peer, forwarded, client) => {
  expect(guard.clientAddress(request({ "x-forwarded-for": forwarded }, peer))).toBe(client);
});

test.each(["chat.example.com", "localhost:3000", "app://chat", "*"])(
  "refuses to list the origin %s",
  (origin) => {
    expect(() => createRequestGuard({ allowedOrigins: [origin] })).toThrow(`allowedOrigins has "${origin}"`);
  },
);

test.each(["10.0.0.0/", "10.0.0.0/33", "10.0.0.0/8/8", "proxy"])("refuses to trust the proxy %s", (proxy) => {
  expect(() => createRequestGuard({ trustedProxies: [proxy] })).toThrow(`trustedProxies has "${proxy}"`);
});
