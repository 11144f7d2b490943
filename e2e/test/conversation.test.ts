import { expect, test } from "vitest";
import { install, startChat } from "./setup.ts";

test("a message is answered, stored as JSONL and found by the CLI", async () => {
  const { home, gateway } = await startChat();
  const visitor = await gateway.visitor();

  expect(await visitor.ask("Plan a day in Suzhou")).toBe("echo: Plan a day in Suzhou");

  const records = home.transcript(visitor.session);
  expect(records).toMatchObject([
    { role: "user", content: "Plan a day in Suzhou" },
    {
      role: "assistant",
      content: "echo: Plan a day in Suzhou",
      tokens: { input: expect.any(Number), output: 7 },
    },
  ]);
  expect(await home.json("sessions", "history")).toEqual(records);
  expect(await home.json("sessions", "list")).toMatchObject([
    {
      id: visitor.session,
      agent: "default",
      channel: "webchat",
      messages: 2,
      lastActive: records[1]?.timestamp,
    },
  ]);
  expect(await gateway.stop()).toBe(0);
});

test("with no config the owner is told how to connect a model, in their language", async () => {
  const gateway = await install().start();
  const owner = await gateway.owner();

  expect(owner.session).toBe("webchat:default:owner");
  expect(await owner.ask("hello")).toContain("No model is connected");
  expect(await owner.ask("你好")).toContain("还没有连接模型");
  expect(await owner.ask("/new")).toBe("已开始新会话。");
});
