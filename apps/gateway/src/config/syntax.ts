import { errorMessage } from "@clawgate/channel-kit";
import { evaluate, parse, type ValueNode } from "@humanwhocodes/momoa";
import { keyOf } from "./edit-text.ts";
import type { Checked, ConfigPath, ConfigProblem } from "./problems.ts";

const MAX_DEPTH = 32;
/** Finding these with the tokenizer would hold every token of a huge file in memory. */
const LEADING_COMMENTS = /\s*(?:\/\/.*|\/\*[\s\S]*?\*\/)/gy;
const FULL_WIDTH = /[‘’“”：，；｛｝［］【】]/;

/** Reads JSON5. A key that is written twice is an error, since the second would silently undo the first. */
export function parseJson5(text: string): Checked<unknown> {
  try {
    if (text.replace(LEADING_COMMENTS, "").trim() === "") return { value: {} };
    const { body } = parse(text, { mode: "json5" });
    const problems = keyProblems(body, []);
    return problems.length > 0 ? { problems } : { value: evaluate(body) };
  } catch (error) {
    return { problems: [{ path: [], message: syntaxAdvice(error) }] };
  }
}

function keyProblems(node: ValueNode, path: ConfigPath): ConfigProblem[] {
  if (path.length > MAX_DEPTH)
    return [{ path: [], message: `It is nested more than ${MAX_DEPTH} levels deep.` }];
  if (node.type === "Array")
    return node.elements.flatMap(({ value }, index) => keyProblems(value, [...path, index]));
  if (node.type !== "Object") return [];

  const firstLines = new Map<string, number>();
  return node.members.flatMap((member) => {
    const { value, loc } = member;
    const key = keyOf(member);
    const first = firstLines.get(key);
    firstLines.set(key, loc.start.line);
    if (key === "__proto__") return [{ path: [...path, key], message: "This cannot be a key." }];
    if (first === undefined) return keyProblems(value, [...path, key]);
    return [
      {
        path: [...path, key],
        message: `Written twice, on lines ${first} and ${loc.start.line}. Merge the two.`,
      },
    ];
  });
}

function syntaxAdvice(error: unknown): string {
  if (error instanceof RangeError) return `It is nested more than ${MAX_DEPTH} levels deep.`;
  const [, problem = errorMessage(error), line, column] =
    /^(.*) found\. \((\d+):(\d+)\)$/s.exec(errorMessage(error)) ?? [];
  if (problem.includes("end of input"))
    return "The file ends too early. A closing bracket or quote is missing.";
  const advice = FULL_WIDTH.test(problem)
    ? "Use plain ASCII quotes, colons and commas."
    : "Look for a missing comma, or a key or value that needs quotes.";
  return `Line ${line}, column ${column}: ${problem}. ${advice}`;
}
