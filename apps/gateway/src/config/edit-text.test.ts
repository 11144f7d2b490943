import fc from "fast-check";
import { expect, test } from "vitest";
import { withValue } from "./edit-text.ts";
import { parseJson5 } from "./syntax.ts";

const CONFIG = `// mine
{
  gateway: { port: 1 }, // the port
  model: {
    apiKey: "\${KEY}" // never the key itself
  },
  channels: {},
}
`;

test("an edit keeps comments, references and layout", () => {
  let text = withValue(CONFIG, ["model", "name"], "m");
  text = withValue(text, ["gateway", "host"], "::");
  text = withValue(text, ["gateway", "port"], 2);
  text = withValue(text, ["channels", "whatsapp", "my-phone"], {});
  expect(text).toBe(`// mine
{
  gateway: { port: 2, host: "::" }, // the port
  model: {
    apiKey: "\${KEY}", // never the key itself
    name: "m",
  },
  channels: {
    whatsapp: { "my-phone": {} },
  },
}
`);
});

test("any run of edits gives the value that was set, and loses no comment outside it", () => {
  const key = fc.constantFrom("a", "null", "张三", "x-y", "gateway", "channels");
  const value = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.integer(),
    fc.dictionary(key, fc.array(fc.string())),
  );
  const start = fc.constantFrom(
    CONFIG,
    CONFIG.replaceAll("\n", "\r\n"),
    "// mine",
    "/* mine */ {a:1/*,*/}",
    "{ // mine\n}",
  );
  fc.assert(
    fc.property(
      start,
      fc.array(fc.tuple(fc.array(key, { minLength: 1, maxLength: 3 }), value)),
      (first, edits) => {
        let text: string = first;
        for (const [path, wanted] of edits) {
          text = withValue(text, path, wanted);
          expect(parseJson5(text)).toHaveProperty(["value", ...path], wanted);
        }
        expect(text).toContain("mine");
      },
    ),
    { numRuns: 300 },
  );
});
