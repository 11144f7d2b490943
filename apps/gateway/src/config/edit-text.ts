import {
  type ArrayNode,
  type MemberNode,
  type ObjectNode,
  parse,
  tokenize,
  type ValueNode,
} from "@humanwhocodes/momoa";
import { formatKey, formatValue, INDENT, type Style } from "./format-value.ts";

const OPTIONS = { mode: "json5", ranges: true } as const;

/** A number is a place in a list. One past its end appends. */
export type EditPath = readonly (string | number)[];

/**
 * Sets one value in JSON5 text, with any objects on the way to it, and leaves every other byte as it is.
 * `undefined` removes a key.
 */
export function withValue(text: string, path: EditPath, value: unknown): string {
  const tokens = tokenize(text, OPTIONS);
  const isBlank = tokens.every(({ type }) => type.endsWith("Comment"));
  const source = isBlank ? `${text.trimEnd()}\n{\n}\n`.trimStart() : text;
  // Editors and jq take a file called .json for plain JSON, so one with no bare key yet is given none.
  const style = tokens.some(({ type }) => type === "Identifier") ? "json5" : "json";

  let node: ValueNode = parse(source, OPTIONS).body;
  for (const [depth, step] of path.entries()) {
    const rest = path.slice(depth + 1);
    const child: Child | undefined = childAt(node, step);
    if (child && value === undefined && rest.length === 0) return remove(source, node, child);
    if (child) {
      node = child.value;
      continue;
    }
    if (value === undefined) return text;
    if (node.type === "Array" && typeof step === "number")
      return add(source, node, nested(rest, value), style);
    if (node.type === "Object") return add(source, node, nested(rest, value), style, String(step));
    return replace(source, node, nested(path.slice(depth), value), style);
  }
  return replace(source, node, value, style);
}

export function keyOf({ name }: MemberNode): string {
  return name.type === "String" ? name.value : name.name;
}

type Child = Pick<MemberNode, "loc" | "value">;

function childrenOf(node: ValueNode): Child[] {
  if (node.type === "Object") return node.members;
  return node.type === "Array" ? node.elements : [];
}

function childAt(node: ValueNode, step: string | number): Child | undefined {
  if (node.type === "Object") return node.members.find((member) => keyOf(member) === step);
  return typeof step === "number" ? childrenOf(node)[step] : undefined;
}

function nested(path: EditPath, value: unknown): unknown {
  return path.reduceRight((inner, step) => (typeof step === "number" ? [inner] : { [step]: inner }), value);
}

function replace(text: string, { loc }: ValueNode, value: unknown, style: Style): string {
  const formatted = formatValue(value, indentAt(text, loc.start.offset), style);
  return splice(text, loc.start.offset, loc.end.offset, formatted);
}

/** The new child goes last, after any comment that follows the one before it. */
function add(
  text: string,
  parent: ObjectNode | ArrayNode,
  value: unknown,
  style: Style,
  key?: string,
): string {
  const { start, end } = parent.loc;
  const closing = end.offset - 1;
  const last = childrenOf(parent).at(-1)?.loc;
  const outer = indentAt(text, start.offset);
  const isMultiline = /\n[ \t]*$/.test(text.slice(start.offset, closing));
  const indent = isMultiline && last ? indentAt(text, last.start.offset) : outer + INDENT;
  const child = (key === undefined ? "" : `${formatKey(key, style)}: `) + formatValue(value, indent, style);
  const added =
    isMultiline || !last
      ? `\n${indent}${child}${style === "json5" ? "," : ""}\n${outer}`
      : ` ${child}${key === undefined ? "" : " "}`;
  const edited = splice(text, text.slice(0, closing).trimEnd().length, closing, added);
  const needsComma = last && commaBetween(text, last.end.offset, closing) === undefined;
  return needsComma ? splice(edited, last.end.offset, last.end.offset, ",") : edited;
}

/** One comma goes with it. The comments around it stay. */
function remove(text: string, parent: ValueNode, child: Child): string {
  const children = childrenOf(parent);
  const index = children.indexOf(child);
  const { start, end } = child.loc;
  const nextStart = children[index + 1]?.loc.start.offset ?? parent.loc.end.offset - 1;
  const after = commaBetween(text, end.offset, nextStart);
  const before = commaBetween(text, children[index - 1]?.loc.end.offset ?? start.offset, start.offset);

  const head = text.slice(0, start.offset);
  const tail =
    after === undefined ? text.slice(end.offset) : splice(text, after, after + 1, "").slice(end.offset);
  const endsLine = /^[ \t]*\r?\n/.test(tail);
  const edited = endsLine ? head.replace(/(\r?\n)?[ \t]*$/, "") + tail : head + tail.replace(/^ /, "");
  return after === undefined && before !== undefined ? splice(edited, before, before + 1, "") : edited;
}

function commaBetween(text: string, start: number, end: number): number | undefined {
  const comma = tokenize(text.slice(start, end), OPTIONS).find(({ type }) => type === "Comma");
  return comma && start + comma.loc.start.offset;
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
