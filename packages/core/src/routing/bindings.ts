import type { AgentSettings, Binding, Settings } from "../settings.ts";
import { type Identity, matchesPeer } from "./peers.ts";
import type { Account } from "./session-id.ts";

export interface Route {
  agent: AgentSettings;
  /** Absent where nothing matched, and the default agent answers. */
  binding?: Binding;
}

/** The most specific binding wins, and among equals the first in the list. */
export function chooseAgent(settings: Settings, sender: Account & Identity): Route {
  let best: Route = { agent: settings.defaultAgent };
  for (const agent of settings.agents) {
    for (const binding of agent.bindings) {
      if (!matches(binding, sender)) continue;
      if (!best.binding || specificity(binding) > specificity(best.binding)) best = { agent, binding };
    }
  }
  return best;
}

function matches({ channel, account, peer }: Binding, sender: Account & Identity): boolean {
  return (
    channel === sender.channel &&
    (account === undefined || account === sender.account) &&
    (peer === undefined || matchesPeer(peer, sender))
  );
}

function specificity({ account, peer }: Binding): number {
  return (peer ? 2 : 0) + (account === undefined ? 0 : 1);
}
