import type { ConnectedBot, ConnectedModel } from "@clawgate/gateway/admin";
import { formatCount } from "../../output/format.ts";

export function modelOutcome({ name, host, contextWindow }: ConnectedModel): string {
  return `${name} at ${host} answers. Its window is taken as ${formatCount(contextWindow)} tokens.`;
}

export function botOutcome({ username, account }: ConnectedBot): string {
  return `@${username} is connected, as telegram:${account}.`;
}

export function ownerOutcome({ contacts }: { contacts: string[] }): string {
  return `Linked ${contacts.join(", ")} to the owner.`;
}

export function nextStep(gatewayRunning: boolean): string {
  return gatewayRunning
    ? "The running gateway uses these settings already."
    : "Start the gateway: openclaw gateway";
}
