import http, { type Agent, type IncomingMessage, type RequestOptions } from "node:http";
import https from "node:https";
import { pipeline, Readable } from "node:stream";
import { IDLE_SOCKET_MS, proxyAgentFor } from "./proxy.ts";
import { LeanResponse } from "./response.ts";

type Body = string | Uint8Array | AsyncIterable<Uint8Array> | undefined;

/**
 * A keep-alive `fetch` for API clients, on `node:http`, at a fraction of the built-in one's cost.
 *
 * - It takes a URL, not a `Request`. A response has `status`, `ok`, `headers`, `text()`, `json()`,
 *   `arrayBuffer()` and a `body` to read with `for await`.
 * - It follows no redirect, so a key or a message goes only to the host that was configured.
 * - It never sends a request twice: only the caller knows whether that is safe.
 */
export function createFetch({ proxy }: { proxy?: string | undefined } = {}): typeof fetch {
  const agents = new Map<string, Promise<Agent>>();

  function agentFor({ origin }: URL): Promise<Agent> {
    const agent = agents.get(origin) ?? createAgent(origin, proxy);
    agents.set(origin, agent);
    return agent;
  }

  async function leanFetch(input: string | URL, init: RequestInit = {}): Promise<LeanResponse> {
    const url = new URL(input);
    if (url.protocol !== "http:" && url.protocol !== "https:") {
      throw new TypeError(`Only http and https URLs can be fetched, not ${url.protocol}`);
    }
    const headers = plainHeaders(init.headers);
    const body = isSendable(init.body) ? init.body : await encode(init.body, headers);
    const options = { method: init.method ?? "GET", headers, agent: await agentFor(url) };
    return new LeanResponse(url.href, await send(url, options, body, init.signal));
  }

  return leanFetch as unknown as typeof fetch;
}

async function createAgent(origin: string, proxy: string | undefined): Promise<Agent> {
  const proxied = await proxyAgentFor(origin, proxy);
  if (proxied) return proxied;
  const transport = origin.startsWith("https:") ? https : http;
  return new transport.Agent({ keepAlive: true, timeout: IDLE_SOCKET_MS });
}

function plainHeaders(headers: RequestInit["headers"] = {}): Record<string, string> {
  // No `instanceof Headers`: touching that global loads the whole built-in fetch.
  if (Symbol.iterator in headers) return Object.fromEntries(headers as Iterable<[string, string]>);
  return { ...(headers as Record<string, string>) };
}

function isSendable(body: unknown): body is Body {
  if (body === undefined || typeof body === "string" || body instanceof Uint8Array) return true;
  return typeof body === "object" && body !== null && Symbol.asyncIterator in body;
}

/** Forms and blobs are rare, so they are left to the built-in encoder. */
async function encode(body: RequestInit["body"], headers: Record<string, string>): Promise<Uint8Array> {
  const encoded = new Response(body);
  const type = encoded.headers.get("content-type");
  if (type) headers["content-type"] ??= type;
  return new Uint8Array(await encoded.arrayBuffer());
}

function send(
  url: URL,
  options: RequestOptions,
  body: Body,
  signal: AbortSignal | null | undefined,
): Promise<IncomingMessage> {
  return new Promise((resolve, reject) => {
    if (signal?.aborted) return reject(abortReason(signal));
    let response: IncomingMessage | undefined;
    const transport = url.protocol === "https:" ? https : http;
    const request = transport.request(url, options, (incoming) => {
      response = incoming;
      resolve(incoming);
    });
    request.on("error", reject);

    if (signal) {
      const abort = (): void => {
        const reason = abortReason(signal);
        // A request that still waits for a proxy emits no error when it is destroyed.
        reject(reason);
        (response ?? request).destroy(reason);
      };
      signal.addEventListener("abort", abort);
      request.once("close", () => signal.removeEventListener("abort", abort));
    }

    if (body === undefined || typeof body === "string" || body instanceof Uint8Array) request.end(body);
    else pipeline(Readable.from(body), request, (error) => error && reject(error));
  });
}

/** grammY's signals come from a polyfill that has no `reason`. */
function abortReason(signal: AbortSignal): Error {
  return signal.reason ?? new DOMException("This operation was aborted", "AbortError");
}
