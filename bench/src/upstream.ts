import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { measureOnce, withInstallation } from "./load.ts";
import { type Row, timed } from "./measure.ts";
import type { Mocks, User } from "./mocks.ts";

const URL = "http://127.0.0.1:18789";
const TOKEN = "made-up-and-long-enough";

/** One version fetches a price list, and has no setting against it. */
const LOOPBACK_ONLY = `const real = fetch; globalThis.fetch = (input, init) =>
  new URL(input.url ?? input).hostname === "127.0.0.1" ? real(input, init) : Promise.reject(new Error("Not loopback"));`;

export interface Upstream {
  /** Where `npm install openclaw` was run. */
  folder: string;
  node: string;
}

/** Turns go through its HTTP endpoint, which is its fastest way in. */
export async function measureUpstream({ folder, node }: Upstream): Promise<[name: string, Row]> {
  if (Object.values(networkInterfaces()).some((addresses) => addresses?.some(({ internal }) => !internal))) {
    throw new Error(
      "OpenClaw calls outside hosts. Run this in a network namespace that holds only loopback.",
    );
  }
  const root = join(folder, "node_modules/openclaw");
  const { version } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  return withInstallation(async (home, mocks) => {
    home.configure(configFor(version, mocks));
    const args = [
      "--import",
      `data:text/javascript,${encodeURIComponent(LOOPBACK_ONLY)}`,
      join(root, "openclaw.mjs"),
      "gateway",
      "run",
    ];
    const env = {
      HOME: home.home,
      OPENCLAW_STATE_DIR: home.stateDir,
      OPENCLAW_DISABLE_BONJOUR: "1",
      PATH: process.env.PATH,
    };
    const child = spawn(node, args, { cwd: home.home, env, stdio: "ignore", detached: true });
    try {
      const ready = await timed(async () => {
        while (
          !(await fetch(`${URL}/readyz`).then(
            ({ ok }) => ok,
            () => false,
          ))
        ) {
          if (child.exitCode !== null) throw new Error(`OpenClaw ${version} exited with ${child.exitCode}`);
          await setTimeout(50);
        }
      });
      const target = { pid: child.pid, user: httpUser };
      return [`OpenClaw ${version}`, await measureOnce(target, { turnsAlone: 30, turnsEach: 3, ready })];
    } finally {
      if (child.pid !== undefined && child.exitCode === null) {
        process.kill(-child.pid, "SIGKILL");
        await once(child, "exit");
      }
    }
  });
}

function httpUser(): User {
  const user = crypto.randomUUID();
  return {
    async ask(content): Promise<string> {
      const response = await fetch(`${URL}/v1/chat/completions`, {
        method: "POST",
        headers: { authorization: `Bearer ${TOKEN}`, "content-type": "application/json" },
        body: JSON.stringify({ model: "openclaw", user, messages: [{ role: "user", content }] }),
      });
      const answer = (await response.json()) as { choices?: { message: { content: string } }[] };
      return answer.choices?.[0]?.message.content ?? JSON.stringify(answer);
    },
  };
}

function configFor(version: string, mocks: Mocks): object {
  const isRecent = !version.startsWith("2026.3.");
  const models = [{ id: "m1", name: "m1", contextWindow: 128_000, maxTokens: 4096 }];
  return {
    update: { checkOnStart: false },
    discovery: { mdns: { mode: "off" } },
    ...(isRecent && { telemetry: { enabled: false }, memory: { search: { enabled: false } } }),
    gateway: {
      mode: "local",
      port: 18_789,
      bind: "loopback",
      auth: { mode: "token", token: TOKEN },
      http: { endpoints: { chatCompletions: { enabled: true } } },
    },
    models: {
      mode: "replace",
      ...(isRecent && { catalogRefresh: { enabled: false } }),
      providers: { mock: { baseUrl: `${mocks.url}/v1`, apiKey: "mock", api: "openai-completions", models } },
    },
    agents: { defaults: { model: { primary: "mock/m1" }, heartbeat: { every: "0m" } } },
    session: { dmScope: "per-channel-peer" },
    channels: { telegram: { enabled: true, ...mocks.telegram, dmPolicy: "open", allowFrom: ["*"] } },
  };
}
