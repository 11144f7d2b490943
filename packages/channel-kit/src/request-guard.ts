import type { IncomingMessage } from "node:http";
import { BlockList, isIP } from "node:net";

/** Keeps other websites from using a visitor's browser to reach this server. It grants nothing. */
export interface RequestGuard {
  /** Why the request's `Host` or `Origin` is refused, with the fix. Undefined where both are fine. */
  refusal(request: IncomingMessage): string | undefined;
  /** The client's IP address, looking past trusted proxies. It is for logs, and must grant nothing. */
  clientAddress(request: IncomingMessage): string;
}

export interface GuardOptions {
  /** Such as `https://chat.example.com`. */
  allowedOrigins?: readonly string[];
  /** IP addresses or CIDR ranges whose `X-Forwarded-For` is believed. */
  trustedProxies?: readonly string[];
}

export function createRequestGuard(options: GuardOptions = {}): RequestGuard {
  const allowed = (options.allowedOrigins ?? []).map(parseOrigin);
  const proxies = new BlockList();
  for (const entry of options.trustedProxies ?? []) addProxy(proxies, entry);

  function refusal({ headers }: IncomingMessage): string | undefined {
    const host = URL.parse(`http://${headers.host ?? ""}`);
    if (!host) return "The request has no valid Host header.";
    const hostIsListed = allowed.some((origin) => origin.hostname === host.hostname);

    if (headers.origin !== undefined) {
      const origin = URL.parse(headers.origin);
      if (!origin?.host) return "Requests from an opaque origin are not allowed.";
      const isListed = allowed.some((entry) => entry.origin === origin.origin);
      const isOwnPage = origin.host === host.host && cannotBeRebound(host.hostname);
      if (!isListed && !isOwnPage) return notListed(origin.origin);
    }
    if (hostIsListed || cannotBeRebound(host.hostname)) return undefined;
    return notListed(`${headers["x-forwarded-proto"] === "https" ? "https" : "http"}://${host.host}`);
  }

  function clientAddress(request: IncomingMessage): string {
    const hops = String(request.headers["x-forwarded-for"] ?? "").split(",");
    let address = request.socket.remoteAddress ?? "";
    // Each proxy appends its peer, so only the right-hand end of the header can be believed.
    while (isIP(address) && proxies.check(address, familyOf(address))) {
      const next = hops.pop()?.trim() ?? "";
      if (!isIP(next)) break;
      address = next;
    }
    return address;
  }

  return { refusal, clientAddress };
}

function parseOrigin(origin: string): URL {
  const url = URL.parse(origin);
  // Every other scheme has the origin "null", so listing one would admit them all.
  if (url?.protocol === "http:" || url?.protocol === "https:") return url;
  throw new Error(`allowedOrigins has "${origin}". Write an origin such as "https://chat.example.com".`);
}

function addProxy(proxies: BlockList, entry: string): void {
  const [, address = "", prefix] = /^([^/]+)(?:\/(\d+))?$/.exec(entry) ?? [];
  const bits = isIP(address) === 6 ? 128 : 32;
  if (!isIP(address) || Number(prefix ?? bits) > bits) {
    throw new Error(`trustedProxies has "${entry}". Write an IP address, or a range such as "10.0.0.0/8".`);
  }
  proxies.addSubnet(address, Number(prefix ?? bits), familyOf(address));
}

/** DNS rebinding needs a name that the attacker controls, which an IP address or `localhost` is not. */
function cannotBeRebound(hostname: string): boolean {
  return hostname === "localhost" || isIP(hostname.replace(/^\[|\]$/g, "")) !== 0;
}

function notListed(origin: string): string {
  return `The origin ${origin} is not allowed. To allow it, add "${origin}" to gateway.allowedOrigins.`;
}

function familyOf(address: string): "ipv4" | "ipv6" {
  return isIP(address) === 6 ? "ipv6" : "ipv4";
}
