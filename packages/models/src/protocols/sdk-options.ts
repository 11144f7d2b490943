import { createFetch } from "@clawgate/channel-kit/net";
import type { Server } from "../config/server.ts";
import { Refusal, type ResponseHeaders } from "../failures/attempt-failure.ts";

/** What both SDKs are given. Any option that is left out, they would look for in the environment. */
export interface SdkOptions {
  baseURL: string;
  apiKey: string;
  fetch: typeof fetch;
  maxRetries: 0;
  timeout: number;
  logLevel: "off";
}

export function sdkOptions({ baseUrl, apiKey, proxy }: Server): SdkOptions {
  return {
    baseURL: baseUrl,
    // With no key the SDKs search variables and credential files. `sdkHeaders` keeps the stand-in from being sent.
    apiKey: apiKey ?? "none",
    fetch: createFetch({ proxy }),
    maxRetries: 0,
    // Our own deadlines apply.
    timeout: 2 ** 31 - 1,
    logLevel: "off",
  };
}

export function sdkHeaders({ apiKey, headers }: Server): Record<string, string | null> {
  return apiKey === undefined ? { authorization: null, ...headers } : headers;
}

/**
 * Stands in for an SDK's error for a status. Theirs keep only the part of the body where their own service
 * explains itself, and other servers do so elsewhere.
 */
export function refuse(
  status: number,
  json: unknown,
  text: string | undefined,
  headers: ResponseHeaders,
): never {
  throw new Refusal(status, json ?? text, headers);
}
