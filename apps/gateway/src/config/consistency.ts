import { closestMatch, didYouMean } from "@clawgate/core/admin";
import { modelProblems, transcriptionProblems } from "@clawgate/models";
import { channelPackages } from "./accounts.ts";
import { agentModelConfigs } from "./model-configs.ts";
import { type ConfigPath, type ConfigProblem, under } from "./problems.ts";
import type { Config } from "./schema.ts";
import { agentConfigs, toPersonRule } from "./settings.ts";
import type { Variables } from "./variables.ts";

/** What no single key shows: names that clash, or that point at nothing. */
export function nameProblems(config: Config): ConfigProblem[] {
  return [...channelProblems(config), ...agentProblems(config), ...peopleProblems(config)];
}

/** Models that could not be called as they are configured. */
export function modelSetupProblems(config: Config, env: Variables): ConfigProblem[] {
  const found = new Map<string, ConfigProblem[]>();
  for (const agent of agentConfigs(config)) {
    const own = ["agents", "list", config.agents.list.indexOf(agent)];
    const { chat, summary } = agentModelConfigs(config, agent);
    const chatPath = agent.model ? [...own, "model"] : ["model"];
    const summaryPath = agent.compaction?.model ? [...own, "compaction", "model"] : ["compaction", "model"];
    const ofChat = under(chatPath, chat ? modelProblems(chat, env) : []);
    if (ofChat.length > 0) found.set(chatPath.join(), ofChat);
    else if (summary) found.set(summaryPath.join(), under(summaryPath, modelProblems(summary, env)));
  }
  const ofTranscription = config.transcription ? transcriptionProblems(config.transcription, env) : [];
  return [...[...found.values()].flat(), ...under(["transcription"], ofTranscription)];
}

function channelProblems(config: Config): ConfigProblem[] {
  const known = [...channelPackages(config).keys()];
  const named: [ConfigPath, string][] = [
    ...Object.keys(config.channels).map((channel): [ConfigPath, string] => [["channels", channel], channel]),
    ...config.agents.list.flatMap(({ bindings }, agent) =>
      bindings.map(({ channel }, index): [ConfigPath, string] => [
        ["agents", "list", agent, "bindings", index, "channel"],
        channel,
      ]),
    ),
    ...Object.entries(config.people).flatMap(([name, entries]) =>
      entries.map((entry, index): [ConfigPath, string] => [
        ["people", name, index],
        toPersonRule(name, entry).channel,
      ]),
    ),
  ];
  const advice = ` Use ${known.join(", ")}, or name its package in channelPackages.`;
  const unknown = named
    .filter(([, channel]) => !known.includes(channel))
    .map(([path, channel]) => ({
      path,
      message: `There is no channel "${channel}".${didYouMean(channel, known) || advice}`,
    }));
  const clashes = Object.entries(config.channels).flatMap(([channel, accounts]) =>
    repeats(Object.keys(accounts)).map(({ name }) => ({
      path: ["channels", channel, name],
      message: SAME_NAME,
    })),
  );
  return [...unknown, ...clashes];
}

const SAME_NAME = "Another has this name. Letter case does not tell them apart.";

function agentProblems({ agents: { list } }: Config): ConfigProblem[] {
  const clashes = repeats(list.map((agent) => agent.id)).map(({ index }) => ({
    path: ["agents", "list", index, "id"],
    message: SAME_NAME,
  }));
  const [first, second] = list.filter((agent) => agent.default);
  if (!second) return clashes;
  const path = ["agents", "list", list.indexOf(second), "default"];
  return [...clashes, { path, message: `"${first?.id}" is the default already. Keep one.` }];
}

function peopleProblems({ people, owner, channels }: Config): ConfigProblem[] {
  const names = Object.keys(people);
  const problems: ConfigProblem[] = repeats(names).map(({ name }) => ({
    path: ["people", name],
    message: SAME_NAME,
  }));
  const holders = new Map<string, string>();
  for (const [name, entries] of Object.entries(people)) {
    for (const [index, entry] of entries.entries()) {
      const { channel, peer } = toPersonRule(name, entry);
      const [account = "", contact] = peer.written.split(":");
      if (contact !== undefined && Object.hasOwn(channels[channel] ?? {}, account)) {
        const message = `Leave out the account, and write a handle, an ID or a number, as in "${channel}:@${contact}".`;
        problems.push({ path: ["people", name, index], message });
      }
      const key = `${channel}:${peer.handle ?? peer.id}`;
      const holder = holders.get(key) ?? name;
      holders.set(key, holder);
      if (holder !== name)
        problems.push({ path: ["people", name, index], message: `This is "${holder}" already.` });
    }
  }
  // An owner need not be in `people`, since `pairing approve --as` makes people too. A near miss is a typo.
  const meant = owner === undefined ? undefined : closestMatch(owner, names);
  if (meant !== undefined && meant.toLowerCase() !== owner?.toLowerCase()) {
    problems.push({ path: ["owner"], message: `"${owner}" is not in people. Did you mean "${meant}"?` });
  }
  return problems;
}

function repeats(names: readonly string[]): { name: string; index: number }[] {
  const lowered = names.map((name) => name.toLowerCase());
  return names
    .map((name, index) => ({ name, index }))
    .filter(({ name, index }) => lowered.indexOf(name.toLowerCase()) < index);
}
