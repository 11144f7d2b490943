import type { ChannelState } from "@clawgate/channel-kit";
import { readSignalKey } from "./auth.ts";
import type { Person } from "./jid.ts";
import { routeKey } from "./state-keys.ts";

/** How to answer in a chat: the way that its last message came. */
export interface Route {
  /** The LID or the phone number's JID, whichever WhatsApp used. */
  jid: string;
  /** The chat's timer for disappearing messages, in seconds. */
  expiration?: number | undefined;
}

/** What is stored about people and chats. It never asks WhatsApp. */
export class Directory {
  constructor(private readonly state: ChannelState) {}

  /** Adds the missing one of a person's two IDs, where Baileys has learned it. */
  async complete({ phone, lid }: Person): Promise<Person> {
    if (phone) return { phone, lid: lid ?? (await this.#mapped(phone)) };
    const lastPhone = await this.#mapped(`${lid}_reverse`);
    // A number can pass to someone else, and Baileys then keeps the old holder's entry.
    const isStillTheirs = lastPhone !== undefined && (await this.#mapped(lastPhone)) === lid;
    return { phone: isStillTheirs ? lastPhone : undefined, lid };
  }

  async route(address: string): Promise<Route> {
    const stored = await this.state.get(routeKey(address));
    return stored === undefined ? { jid: address } : JSON.parse(stored);
  }

  async saveRoute(address: string, route: Route): Promise<void> {
    const { jid, expiration } = await this.route(address);
    if (jid === route.jid && expiration === route.expiration) return;
    await this.state.set({ [routeKey(address)]: JSON.stringify(route) });
  }

  #mapped(id: string): Promise<string | undefined> {
    return readSignalKey(this.state, "lid-mapping", id);
  }
}
