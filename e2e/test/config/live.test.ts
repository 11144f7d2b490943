import { rmSync } from "node:fs";
import { expect, test } from "vitest";
import type { Installation, RunningGateway } from "../../src/index.ts";
import { fakeModel, install, modelConfig, OPEN_WEBCHAT, startChat } from "../setup.ts";
import { ask, fakeTelegram } from "../telegram.ts";

const MISTAKES = [
  [{ compaction: { treshold: 0.5 } }, /compaction\.treshold: Unknown key\. Did you mean "threshold"\?/],
  [{ compaction: { threshold: 75 } }, /compaction\.threshold: .*at most 1\. Did you mean 0\.75\?/],
  [{ channels: { webchat: { default: { dmPolcy: "open" } } } }, /webchat\.default\.dmPolcy: .*"dmPolicy"/],
  [
    { agents: { list: [{ id: "a", bindings: [{ channel: "telgram" }] }] } },
    /bindings\[0\]\.channel: .*"telegram"/,
  ],
] as const;

async function apply(home: Installation, gateway: RunningGateway, config: object) {
  const applied = () => gateway.log().filter(({ msg }) => msg === "Applied the config").length;
  const before = applied();
  home.configure(config);
  await expect.poll(applied).toBe(before + 1);
}

function lastProblem(gateway: RunningGateway) {
  return gateway.log().findLast(({ problem }) => problem)?.problem ?? "";
}

test.each(MISTAKES)("%j stops a start, with the path, the problem and the fix", async (config, advice) => {
  const home = install();
  home.configure(config);
  const { code, stderr } = await home.cli(["gateway", "--port", "0"]);
  expect(code).toBe(1);
  expect(stderr).toMatch(advice);
  expect(stderr).toContain(home.path("openclaw.json"));
});

test("a running gateway reports each bad edit, keeps its good config, and takes the next good one", async () => {
  const { home, model, config, gateway } = await startChat();
  const visitor = await gateway.visitor();
  const renamed = { ...config, model: modelConfig(model, { name: "renamed" }) };
  for (const [mistake, advice] of MISTAKES) {
    home.configure({ ...renamed, ...mistake });
    await expect.poll(() => lastProblem(gateway)).toMatch(advice);
    await visitor.ask("hello");
  }
  rmSync(home.path("openclaw.json"));
  await expect.poll(() => lastProblem(gateway)).toContain("missing or empty");
  await visitor.ask("hello");
  expect(model.requests.map((request) => request.model)).toEqual(Array(5).fill("fake"));

  await apply(home, gateway, renamed);
  await visitor.ask("hello");
  expect(model.requests.at(-1)?.model).toBe("renamed");
});

test("another model server answers the next message, with the history", async () => {
  const { home, config, gateway } = await startChat();
  const [next, visitor] = [await fakeModel(), await gateway.visitor()];
  await visitor.ask("first");
  await apply(home, gateway, { ...config, model: modelConfig(next) });
  await visitor.ask("second");
  expect(next.requests).toMatchObject([{ raw: expect.stringMatching(/first.*second/) }]);
});

test("a new binding sends the next message to its agent", async () => {
  const { home, config, gateway } = await startChat();
  const visitor = await gateway.visitor();
  await visitor.ask("first");
  await apply(home, gateway, {
    ...config,
    agents: { list: [{ id: "work", bindings: [{ channel: "webchat" }] }] },
  });
  await visitor.ask("second");
  expect(home.transcript(visitor.session)[0]?.content).toBe("first");
  expect(home.transcript(visitor.session, "work")[0]?.content).toBe("second");
});

test("an account that is added, closed and removed follows each edit, and WebChat stays connected", async () => {
  const { home, model, config, gateway } = await startChat();
  const [telegram, visitor] = [await fakeTelegram(), await gateway.visitor()];
  const alice = telegram.user({ id: 1, username: "alice" });
  const withBot = (dmPolicy: string) => ({
    ...config,
    channels: { ...OPEN_WEBCHAT, telegram: { bot: { ...telegram.config, dmPolicy } } },
  });

  await apply(home, gateway, withBot("open"));
  expect(await ask(alice, "one")).toContain("echo: ");

  await apply(home, gateway, withBot("pairing"));
  await ask(alice, "two");
  expect(await home.json("pairing", "list")).toMatchObject([{ contact: "alice" }]);
  expect(model.requests).toHaveLength(1);

  await apply(home, gateway, config);
  const calls = telegram.calls.length;
  alice.say("three");
  await visitor.ask("still here");
  expect(await home.run("channels", "status")).not.toContain("telegram");
  expect(telegram.calls).toHaveLength(calls);
  expect(model.requests).toHaveLength(2);
});
