import { expect, test } from "vitest";
import type { RunningGateway } from "../../src/index.ts";
import { gate } from "../setup.ts";
import {
  chatter,
  lastTurn,
  never,
  numbersIn,
  range,
  respond,
  SESSION,
  SUMMARY,
  startWith,
  summaries,
  summaryRequests,
} from "./setup.ts";

const problems = (gateway: RunningGateway) =>
  gateway.log().flatMap(({ msg, problem }) => (msg.startsWith("Could not compact") ? [problem] : []));

test("no reply waits for a summariser that hangs, though the chat outgrows the window", async () => {
  const { home, model, owner } = await startWith(chatter(120));
  const summary = gate();
  respond(model, () => summary.opened);
  await owner.ask("hello");
  await expect.poll(() => summaryRequests(model)).toHaveLength(1);
  for (const { content } of chatter(40, 120)) expect(await owner.ask(content)).toBe("ok");
  expect(numbersIn(lastTurn(model))).not.toContain(0);
  expect(summaryRequests(model)).toHaveLength(1);

  summary.open(SUMMARY);
  await expect.poll(() => summaries(home)).toHaveLength(1);
  await owner.ask("hello");
  expect(numbersIn(lastTurn(model))).toEqual(range(112, 160));
  expect(model.refusals).toEqual([]);
});

test("a summariser that never answers is given up at its deadline", async () => {
  const { model, gateway, owner } = await startWith(chatter(120), { compaction: { timeoutSeconds: 0.0505 } });
  respond(model, never);
  await owner.ask("hello");
  await expect.poll(() => problems(gateway)).toEqual([expect.stringContaining("compaction.timeoutSeconds")]);
});

test("no useless summary is committed: compaction rests, the chat goes on, and /compact tries at once", async () => {
  const { home, model, gateway, owner } = await startWith([]);
  const useless = {
    "HTTP 500": { status: 500 },
    empty: " ",
    "no shorter": { text: ["word ".repeat(9000)] },
    "cut off": { text: "They talked ab", finishReason: "length" },
  };
  for (const [problem, answer] of Object.entries(useless)) {
    await owner.ask("/reset");
    home.writeTranscript(SESSION, chatter(120));
    model.requests.length = 0;
    respond(model, () => answer);
    await owner.ask("hello");
    await expect.poll(() => problems(gateway).at(-1)).toContain(problem);
    for (const _ of range(0, 5)) expect(await owner.ask("more")).toBe("ok");
    expect(summaryRequests(model), problem).toHaveLength(1);
    expect(summaries(home), problem).toEqual([]);
  }
  respond(model, () => SUMMARY);
  expect(await owner.ask("/compact")).toMatch(/^Compacted/);
});

test("after a kill between two pieces, compaction goes on from the piece that landed", async () => {
  const { home, model, gateway, owner } = await startWith(chatter(300));
  respond(model, () => (summaryRequests(model).length === 1 ? "The first piece." : never()));
  await owner.ask("hello");
  await expect.poll(() => summaryRequests(model)).toHaveLength(2);
  await gateway.kill();

  respond(model, () => SUMMARY);
  const restarted = await home.start();
  await (await restarted.owner()).send("hello again");
  await expect.poll(() => restarted.stderr).toContain("Compacted");
  const [first, _lost, ...rest] = summaryRequests(model);
  expect(rest[0]?.raw).toContain("The first piece.");
  expect([first ?? [], rest].flat().flatMap(numbersIn)).toEqual(range(0, 294));
  expect(home.transcript(SESSION).filter(({ role }) => role !== "system")).toHaveLength(304);
});

test.each(["/new", "/reset"])(
  "%s is confirmed while a reply and a summary are pending, and neither follows it",
  async (command) => {
    const { home, model, owner } = await startWith(chatter(120));
    const late = gate();
    respond(
      model,
      () => late.opened,
      ({ lastUserText }) => (lastUserText === "slow" ? late.opened : "ok"),
    );
    await owner.ask("hello");
    await owner.send("slow");
    await expect.poll(() => model.requests).toHaveLength(3);

    expect(await owner.ask(command)).toMatch(/^(Started|Erased)/);
    late.open("LATE");
    // After /new the summary lands in the old session, which /resume may go back to.
    await expect.poll(() => summaries(home)).toHaveLength(command === "/new" ? 1 : 0);
    await owner.ask("fresh");
    expect(lastTurn(model).raw).not.toMatch(/LATE|train|slow/);
    expect(home.transcript(owner.session).map(({ content }) => content)).toEqual(["fresh", "ok"]);
    if (command === "/reset") expect(home.filesContaining("LATE")).toEqual([]);
  },
);

test("a transcript that is replaced by hand gets no summary of what it held before", async () => {
  const { home, model, gateway, owner } = await startWith(chatter(120));
  const late = gate();
  respond(model, () => late.opened);
  await owner.ask("hello");
  await expect.poll(() => summaryRequests(model)).toHaveLength(1);
  home.writeTranscript(SESSION, chatter(120, 500));
  late.open(SUMMARY);
  await expect.poll(() => problems(gateway)).toEqual([expect.stringContaining("was changed")]);
  expect(summaries(home)).toEqual([]);
});

test.each(["/new", "/reset"])(
  "after %s and a restart, neither a compacted marker nor its summary comes back",
  async (command) => {
    const { home, model, gateway, owner } = await startWith(chatter(10), { compaction: { keepRecent: 0 } });
    const search = { toolCalls: [{ name: "history_search", arguments: { query: "secret word" } }] };
    respond(
      model,
      () => "The word was SUMMARISED.",
      ({ messages }) => (messages.at(-1)?.role === "tool" ? "ok" : search),
    );
    await owner.ask("my secret word is MARKER");
    await owner.ask("/compact");
    await owner.ask("what is my secret word?");
    expect(lastTurn(model).raw).toMatch(/SUMMARISED.*MARKER/);

    await owner.ask(command);
    await gateway.stop();
    const back = await (await home.start()).owner();
    expect(await back.ask("what is my secret word?")).toBe("ok");
    expect(lastTurn(model).raw).not.toMatch(/SUMMARISED|MARKER/);
    const isNew = command === "/new";
    expect(back.session).toBe(isNew ? `${SESSION}~2` : SESSION);
    expect(summaries(home)).toHaveLength(isNew ? 1 : 0);
    expect(home.filesContaining("MARKER").length > 0).toBe(isNew);
  },
);
