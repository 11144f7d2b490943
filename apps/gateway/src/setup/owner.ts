import { type Peer, parsePeer } from "@clawgate/core";
import { type Call, OperatorError } from "@clawgate/core/admin";
import type { AdminContext } from "../admin/context.ts";
import { enabledAccounts } from "../config/accounts.ts";
import type { Config } from "../config/schema.ts";
import { toPersonRule } from "../config/settings.ts";
import { Draft, expandEntered } from "./draft.ts";

/** A mistake here would give the owner's memory to someone else, or to nobody. */
const FORMS: Record<string, { matches(peer: Peer): boolean; advice: string }> = {
  telegram: {
    matches: ({ written, handle }) =>
      handle === undefined ? /^\d+$/.test(written) : /^[a-z]\w{2,31}$/.test(handle),
    advice: "Write your username, such as @alice, or your numeric ID. Telegram shows a bot no phone number.",
  },
  whatsapp: {
    matches: ({ written, id = "" }) => /^\P{Nd}*(\+|00)/u.test(written) && /^[1-9]\d{6,14}$/.test(id),
    advice: "Write the number with + and its country code, such as +86 138 0000 1111.",
  },
};

/** The owner's key in `people`, as it is spelt there. */
export function ownerKey({ owner = "owner", people }: Config): string {
  return Object.keys(people).find((name) => name.toLowerCase() === owner.toLowerCase()) ?? owner;
}

/** Makes each contact the owner, and lets it in on every account of its channel. */
export async function link(
  context: AdminContext,
  entered: string[],
  call: Call,
): Promise<{ contacts: string[] }> {
  const { contacts } = expandEntered({ contacts: entered }, context, call);
  const draft = new Draft(context);
  let { config } = draft.before;
  const owner = ownerKey(config);

  const linked: string[] = [];
  for (const contact of contacts) {
    const { channel, peer } = parseContact(contact);
    const accounts = enabledAccounts(config).filter((account) => account.channel === channel);
    if (accounts.length === 0)
      throw new OperatorError(`There is no ${channel} account yet. Connect one first.`);
    const rules = (config.people[owner] ?? []).map((entry) => toPersonRule(owner, entry));
    const entry = `${channel}:${peer.written}`;
    if (!rules.some((rule) => rule.channel === channel && isSame(rule.peer, peer))) {
      config = draft.append(["people", owner], entry).config;
    }
    for (const {
      account,
      config: { allowFrom },
    } of accounts) {
      if (allowFrom.some((allowed) => isSame(parsePeer(allowed), peer))) continue;
      config = draft.append(["channels", channel, account, "allowFrom"], peer.written).config;
    }
    linked.push(entry);
  }
  await draft.save();
  return { contacts: linked };
}

function parseContact(contact: string): { channel: string; peer: Peer } {
  const [, name, written] = /^([^:]+):(.+)$/.exec(contact.normalize("NFKC")) ?? [];
  if (name === undefined || written === undefined) {
    throw new OperatorError(`"${contact}" names no channel. Write it as in telegram:@alice.`);
  }
  const channel = name.trim().toLowerCase();
  const peer = parsePeer(written.trim());
  const form = FORMS[channel];
  if (form && !form.matches(peer))
    throw new OperatorError(`"${peer.written}" is no ${channel} contact. ${form.advice}`);
  return { channel, peer };
}

function isSame(a: Peer, b: Peer): boolean {
  return (a.handle ?? a.id) === (b.handle ?? b.id);
}
