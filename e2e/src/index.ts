export * from "./installation.ts";
export * from "./running-gateway.ts";
