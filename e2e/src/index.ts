export * from "./channel-state.ts";
export * from "./installation.ts";
export * from "./prose.ts";
export * from "./running-gateway.ts";
