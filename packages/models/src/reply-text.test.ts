import fc from "fast-check";
import { expect, it } from "vitest";
import { ReplyText } from "./reply-text.ts";

function run(chunks: Iterable<string>) {
  const seen = { shown: "", everShown: "" };
  const reply = new ReplyText({
    append(text) {
      seen.shown += text;
      seen.everShown += text;
    },
    clear() {
      seen.shown = "";
    },
  });
  for (const chunk of chunks) reply.push(chunk);
  return { text: reply.end(), ...seen };
}

it.each([
  ["<think>secret</think>\n\nHello", "Hello"],
  ["\n <thought>secret</thought>Hello", "Hello"],
  ["One\n<thinking>secret</thinking>\nTwo", "One\nTwo"],
  ["<think>secret that was cut short", ""],
])("never shows the reasoning in %j", (written, reply) => {
  expect(run(written)).toMatchObject({ text: reply, everShown: reply });
});

it.each(["Let me see.\n</think>\n\nHello", "想好了。</think>Hello"])(
  "takes back unopened reasoning: %j",
  (written) => {
    expect(run(written)).toMatchObject({ text: "Hello", shown: "Hello" });
  },
);

it.each([
  "Models put reasoning between <think> and </think> tags.",
  "Example:\n```\n<think>\nhm\n</think>\n```\nDone",
  "It ends with `</think>`, then the reply.",
  "The tag is\n<think> and it opens a block.",
  "a <",
  "<th",
])("keeps %j, which only talks about tags", (written) => {
  expect(run(written).text).toBe(written);
});

it("gives the same reply however the text is cut, and streams just that", () => {
  const pieces = fc.constantFrom("<think>", "</think>", "<thought>", "<", "th", "\n", " ", "```", "a", "好.");
  fc.assert(
    fc.property(fc.array(pieces, { maxLength: 14 }), (chunks) => {
      const whole = run([chunks.join("")]);
      expect(run(chunks)).toEqual(whole);
      expect(run(chunks.join(""))).toEqual(whole);
      expect(whole.shown.trimEnd()).toBe(whole.text);
    }),
    { numRuns: 2000 },
  );
});
