import type { ChannelState } from "../host.ts";

export type StateChanges = Parameters<ChannelState["set"]>[0];

/** State that ends with the process: for tests, and for channels that keep no login. */
export function memoryState(): ChannelState {
  const values = new Map<string, string>();
  return {
    get: async (key) => values.get(key),
    set: async (changes) => applyChanges(values, changes),
    clear: async () => values.clear(),
  };
}

export function applyChanges(values: Map<string, string>, changes: StateChanges): void {
  for (const [key, value] of Object.entries(changes)) {
    if (value === null) values.delete(key);
    else values.set(key, value);
  }
}
