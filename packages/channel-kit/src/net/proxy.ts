import type { Agent } from "node:http";
import type { Socket } from "node:net";
import { environmentProxy } from "./environment-proxy.ts";

/** Under the five seconds after which the quickest servers hang up, so no request meets a closing socket. */
export const IDLE_SOCKET_MS = 4000;

const PROXY_URL = /^(https?|socks(4a?|5h?)?):\/\//i;

export function isProxyUrl(text: string): boolean {
  return PROXY_URL.test(text) && URL.canParse(text);
}

/**
 * The agent for an http, https, ws or wss URL, or undefined for a direct connection. An explicit `proxy`
 * always applies. Without one the environment decides, and loopback targets are reached directly.
 */
export async function proxyAgentFor(url: string, proxy?: string): Promise<Agent | undefined> {
  const target = new URL(url);
  const proxyUrl = proxy || environmentProxy(target);
  if (!proxyUrl) return undefined;
  if (!isProxyUrl(proxyUrl)) {
    // The value is left out, since it may hold a password.
    const source = proxy ? 'The "proxy" setting' : "HTTPS_PROXY, HTTP_PROXY or ALL_PROXY";
    throw new Error(`${source} must be a URL such as http://127.0.0.1:7890 or socks5://127.0.0.1:1080`);
  }
  const agent = await createAgent(new URL(proxyUrl), target);
  // These agents' own `timeout` would also cut a quiet long poll. Node's applies to pooled sockets only.
  agent.on("free", (socket: Socket) => socket.setTimeout(IDLE_SOCKET_MS));
  return agent;
}

async function createAgent(proxy: URL, target: URL): Promise<Agent> {
  const options = { keepAlive: true };
  if (proxy.protocol.startsWith("socks")) {
    const { SocksProxyAgent } = await import("socks-proxy-agent");
    // The proxy resolves names: where one is needed, local DNS often gives wrong answers for them.
    return new SocksProxyAgent(proxy.href.replace(/^socks5:/, "socks5h:"), options);
  }
  if (target.protocol === "http:") {
    // Many proxies allow tunnels to port 443 only, so plain HTTP is forwarded.
    const { HttpProxyAgent } = await import("http-proxy-agent");
    return new HttpProxyAgent(proxy, options);
  }
  const { HttpsProxyAgent } = await import("https-proxy-agent");
  return new HttpsProxyAgent(proxy, options);
}
