import type { IncomingMessage } from "node:http";
import { BlockList, isIP } from "node:net";

/** Keeps other websites from using a visitor's browser to reach this server. It grants nothing. */
export interface RequestGuard {
  /** Why the request's `Host` or `Origin` is refused, with the fix. Undefined where both are fine. */
  refusal(request: IncomingMessage): string | undefined;
  /** The client's IP address, looking past trusted proxies. For rate limits and logs only. */
  clientAddress(request: IncomingMessage): string;
}

export interface GuardOptions {
  /** Such as `https://chat.example.com`. */
  allowedOrigins?: readonly string[];
  /** IP addresses or CIDR ranges whose `X-Forwarded-For` is believed. */
  trustedProxies?: readonly string[];
}

export function createRequestGuard(options: GuardOptions = {}): RequestGuard {
  const allowed = (options.allowedOrigins ?? []).map((origin) => new URL(origin));
  const proxies = new BlockList();
  for (const entry of options.trustedProxies ?? []) {
    const [address = "", prefix] = entry.split("/");
    if (prefix === undefined) proxies.addAddress(address, familyOf(address));
    else proxies.addSubnet(address, Number(prefix), familyOf(address));
  }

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
