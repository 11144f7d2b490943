import { type MemberNode, type ObjectNode, parse, tokenize, type ValueNode } from "@humanwhocodes/momoa";

const OPTIONS = { mode: "json5", ranges: true } as const;
const INDENT = "  ";
const ONE_LINE_LENGTH = 70;

/** Sets one value in JSON5 text, with any objects on the way to it, and leaves every other byte as it is. */
export function withValue(text: string, path: readonly string[], value: unknown): string {
  const isBlank = tokenize(text, OPTIONS).every(({ type }) => type.endsWith("Comment"));
  const source = isBlank ? `${text.trimEnd()}\n{\n}\n`.trimStart() : text;
  let node: ValueNode = parse(source, OPTIONS).body;
  for (const [depth, key] of path.entries()) {
    if (node.type !== "Object") return replace(source, node, nested(path.slice(depth), value));
    const member: MemberNode | undefined = node.members.find((member) => keyOf(member) === key);
    if (!member) return addMember(source, node, key, nested(path.slice(depth + 1), value));
    node = member.value;
  }
  return replace(source, node, value);
}

export function keyOf({ name }: MemberNode): string {
  return name.type === "String" ? name.value : name.name;
}

function nested(path: readonly string[], value: unknown): unknown {
  return path.reduceRight((inner, key) => ({ [key]: inner }), value);
}

function replace(text: string, { loc }: ValueNode, value: unknown): string {
  return splice(text, loc.start.offset, loc.end.offset, format(value, indentAt(text, loc.start.offset)));
}

/** The new member goes last, after any comment that follows the one before it. */
function addMember(text: string, { loc, members }: ObjectNode, key: string, value: unknown): string {
  const closing = loc.end.offset - 1;
  const lastEnd = members.at(-1)?.loc.end.offset;
  const hasComma =
    lastEnd === undefined ||
    tokenize(text.slice(lastEnd, closing), OPTIONS).some(({ type }) => type === "Comma");
  const outer = indentAt(text, loc.start.offset);
  const isMultiline = /\n[ \t]*$/.test(text.slice(loc.start.offset, closing));
  const indent =
    isMultiline && lastEnd !== undefined
      ? indentAt(text, members.at(-1)?.loc.start.offset ?? 0)
      : outer + INDENT;
  const member = `${formatKey(key)}: ${format(value, indent)}`;
  const added = isMultiline || lastEnd === undefined ? `\n${indent}${member},\n${outer}` : ` ${member} `;
  const edited = splice(text, text.slice(0, closing).trimEnd().length, closing, added);
  return hasComma ? edited : splice(edited, lastEnd, lastEnd, ",");
}

function splice(text: string, start: number, end: number, inserted: string): string {
  return (
    text.slice(0, start) +
    (text.includes("\r\n") ? inserted.replaceAll("\n", "\r\n") : inserted) +
    text.slice(end)
  );
}

function indentAt(text: string, offset: number): string {
  return /^[ \t]*/.exec(text.slice(text.lastIndexOf("\n", offset) + 1))?.[0] ?? "";
}

function format(value: unknown, indent: string): string {
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const inner = indent + INDENT;
  const isList = Array.isArray(value);
  const items = Object.entries(value)
    .filter(([, item]) => item !== undefined)
    .map(([key, item]) => (isList ? "" : `${formatKey(key)}: `) + format(item, inner));
  const oneLine = isList ? `[${items.join(", ")}]` : `{ ${items.join(", ")} }`.replace(/^\{ +\}$/, "{}");
  if (oneLine.length <= ONE_LINE_LENGTH && !oneLine.includes("\n")) return oneLine;
  const lines = items.map((item) => `${inner}${item},\n`).join("");
  return isList ? `[\n${lines}${indent}]` : `{\n${lines}${indent}}`;
}

function formatKey(key: string): string {
  const isPlain = /^[A-Za-z_$][\w$]*$/.test(key) && !/^(null|true|false|NaN|Infinity)$/.test(key);
  return isPlain ? key : JSON.stringify(key);
}
