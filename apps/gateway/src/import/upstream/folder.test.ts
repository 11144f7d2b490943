import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { OperatorError } from "@clawgate/core/admin";
import { modelConfigSchema } from "@clawgate/models";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { accountSchema } from "../../config/schema.ts";
import { translateAccounts } from "../settings/accounts.ts";
import { translateModel } from "../settings/models.ts";
import { readUpstreamFolder } from "./folder.ts";
import { Snapshots } from "./snapshot.ts";

/** The value, with now and then a part of it swapped for any other JSON. */
function mangled(value: unknown): fc.Arbitrary<unknown> {
  const isRecord = typeof value === "object" && value !== null && !Array.isArray(value);
  const intact = isRecord
    ? fc.record(Object.fromEntries(Object.entries(value).map(([key, part]) => [key, mangled(part)])))
    : fc.constant(value);
  return fc.oneof({ arbitrary: intact, weight: 20 }, fc.jsonValue({ maxDepth: 2 }));
}

function fileOf(value: object) {
  const cut = fc.oneof({ arbitrary: fc.constant(undefined), weight: 9 }, fc.nat(200));
  return fc.tuple(mangled(value), cut).map(([json, at]) => JSON.stringify(json).slice(0, at));
}

const CONFIG = {
  agents: { defaults: { model: { primary: "p/m", fallbacks: ["openai/n"] } } },
  models: { providers: { p: { baseUrl: "http://127.0.0.1:9/v1", apiKey: "k", headers: { a: "b" } } } },
  channels: { telegram: { botToken: "1:a", allowFrom: [1], accounts: { b: { groups: { "-1": {} } } } } },
};
const INDEX = {
  "agent:main:main": { sessionId: "s", sessionFile: "/x/s.jsonl", updatedAt: 1, origin: { from: "1" } },
};

test("a mangled config or session index is read, or refused with a message for the operator", async () => {
  const root = mkdtempSync(join(tmpdir(), "clawgate-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const sessions = join(root, "agents/main/sessions");
  mkdirSync(sessions, { recursive: true });
  writeFileSync(join(sessions, "s.jsonl"), "");
  const outcomes = { read: 0, refused: 0 };
  const leave = () => {};

  await fc.assert(
    fc.asyncProperty(fileOf(CONFIG), fileOf(INDEX), async (config, index) => {
      writeFileSync(join(root, "openclaw.json"), config);
      writeFileSync(join(sessions, "sessions.json"), index);
      const source = await readUpstreamFolder(root, new Snapshots(), leave).catch((error: unknown) => {
        expect(error).toBeInstanceOf(OperatorError);
      });
      outcomes[source ? "read" : "refused"]++;
      if (!source) return;
      expect(source.transcripts).toHaveLength(1);
      for (const account of translateAccounts(source, leave)) accountSchema.parse(account.config);
      const { model } = source.config.agents.defaults;
      if (model) modelConfigSchema.optional().parse(translateModel(source.config, model, false, leave));
    }),
    { numRuns: 500 },
  );
  expect(Math.min(outcomes.read, outcomes.refused)).toBeGreaterThan(50);
});
