import { readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { CHANNELS, type ChannelName, type ChatAccount } from "../account.ts";
import type { Saboteur } from "../saboteur/saboteur.ts";
import type { Victim } from "../saboteur/victim.ts";
import { AT_LENGTH } from "../world/model.ts";
import type { World } from "../world/world.ts";

/** One thing that a gateway does, from start to end. */
interface Scene {
  /** The part in which it is stopped. It resolves once the work is under way. */
  act(victim: Victim): unknown;
  /** After any relaunch, once every message is answered. */
  finish?(victim: Victim): Promise<void>;
  /** False while work goes on that no user waits for. */
  isDone?(): Promise<boolean>;
  chat?: ChatAccount;
}

type Stage = (world: World, saboteur: Saboteur) => Promise<Scene>;

const YEAR_MS = 365 * 86_400_000;
const PATIENCE_MS = 30_000;

function messageOn(channel: ChannelName): Stage {
  return async (world) => {
    const user = world.user(channel);
    return { chat: user.chat, act: () => user.say(AT_LENGTH) };
  };
}

/** Earlier messages bring the context close to its threshold, and the last one takes it over. */
const compaction: Stage = async (world, { read }) => {
  const user = world.user("webchat");
  for (let turn = 0; turn < 3; turn++) {
    user.say("so far so good ".repeat(100));
    await world.settle(read);
  }
  const isDone = async (): Promise<boolean> =>
    (await read(user.chat.session)).some(({ kind }) => kind === "summary");
  return {
    act: () => user.say("and a little more ".repeat(300)),
    isDone,
    async finish() {
      user.say("Are you still there?");
      await world.settle(read);
    },
  };
};

const reset: Stage = async (world, saboteur) => {
  const user = world.user("telegram");
  const secret = `${user.chat.name}secret`;
  user.say(secret);
  await world.settle(saboteur.read);
  const shownBefore = user.chat.shown.length;
  const isDone = async (): Promise<boolean> => user.chat.shown.length > shownBefore;
  return {
    act: () => user.reset(),
    isDone,
    async finish() {
      await until(isDone);
      if (!(await isDone()))
        world.account.violations.push({ kind: "unanswered", detail: "/reset was not confirmed" });
      expectErased(world, saboteur, secret);
      user.say("What did I say?");
      await world.settle(saboteur.read);
    },
  };
};

/** A prune that is cut short is run again, as cron would. The checker finds any live chat that it harms. */
const prune: Stage = async (world, saboteur) => {
  const { home } = saboteur;
  const secret = `pruned${saboteur.kills}secret`;
  const sessions = ["a", "b"].map((name) => `telegram:bot:${name}${saboteur.kills}`);
  for (const session of sessions) {
    home.writeTranscript(session, [{ role: "user", content: secret, timestamp: "2001-01-01T00:00:00.000Z" }]);
  }
  async function run({ ready }: Victim): Promise<void> {
    const headers = { authorization: `Bearer ${readFileSync(home.path("admin-token"), "utf8").trim()}` };
    const body = JSON.stringify({ olderThanMs: YEAR_MS });
    await fetch(`${(await ready)?.url}/api/sessions.prune`, { method: "POST", headers, body })
      .then((response) => response.text())
      .catch(() => {});
  }
  return {
    act: run,
    async finish(victim) {
      await run(victim);
      expectErased(world, saboteur, secret);
    },
  };
};

export const STAGES = {
  ...(Object.fromEntries(CHANNELS.map((name) => [name, messageOn(name)])) as Record<ChannelName, Stage>),
  compaction,
  reset,
  prune,
};

export interface SweepResult {
  /** Where the gateway died, in order. */
  points: string[];
  /** From each relaunch to the end of the reply, where the message had been acknowledged and not answered. */
  recoveryMs: number[];
}

/** Stops the gateway at the first point of a stage, then at the next, and so on until the stage ends unharmed. */
export async function sweep(
  world: World,
  saboteur: Saboteur,
  stage: keyof typeof STAGES,
  { first = 1, stride = 1 } = {},
): Promise<SweepResult> {
  const result: SweepResult = { points: [], recoveryMs: [] };
  for (let atPoint = first; ; atPoint += stride) {
    const victim = await saboteur.gateway();
    await victim.ready;
    const scene = await STAGES[stage](world, saboteur);
    await victim.order({ type: "die", atPoint });
    await scene.act(victim);
    const death = new AbortController();
    void victim.ended.then(() => death.abort());
    await world.settle(saboteur.read, AbortSignal.any([death.signal, AbortSignal.timeout(PATIENCE_MS)]));
    await until(async () => victim.isDead || ((await scene.isDone?.()) ?? true));
    await victim.order({ type: "die", atPoint: 0 });

    const successor = await saboteur.gateway();
    await successor.ready;
    const isSettled = await world.settle(saboteur.read);
    await scene.finish?.(successor);
    if (successor === victim || !isSettled) return result;
    result.points.push(victim.diedAt ?? "by itself");
    const { launchedAt } = successor;
    const acknowledgedAt = scene.chat?.written[0]?.acknowledgedAt ?? launchedAt;
    const answeredAt = scene.chat?.shown.at(-1)?.at ?? launchedAt;
    if (acknowledgedAt < launchedAt && answeredAt > launchedAt)
      result.recoveryMs.push(answeredAt - launchedAt);
  }
}

async function until(isDone: () => Promise<boolean>): Promise<void> {
  const deadline = performance.now() + PATIENCE_MS;
  while (!(await isDone()) && performance.now() < deadline) await setTimeout(10);
}

function expectErased({ account }: World, { home }: Saboteur, secret: string): void {
  for (const file of home.filesContaining(secret)) {
    account.violations.push({ kind: "not-erased", detail: `${file} still holds ${secret}` });
  }
}
