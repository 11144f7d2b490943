export { downloadFile } from "./download.ts";
export { createFetch } from "./fetch.ts";
export { isProxyUrl, proxyAgentFor } from "./proxy.ts";
