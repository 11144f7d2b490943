/** `json5` has bare keys and trailing commas. */
export type Style = "json" | "json5";

export const INDENT = "  ";
const ONE_LINE_LENGTH = 70;

/** A value as a person would write it, on a line that starts with `indent`. */
export function formatValue(value: unknown, indent: string, style: Style): string {
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const inner = indent + INDENT;
  const isList = Array.isArray(value);
  const items = Object.entries(value)
    .filter(([, item]) => item !== undefined)
    .map(([key, item]) => (isList ? "" : `${formatKey(key, style)}: `) + formatValue(item, inner, style));
  const oneLine = isList ? `[${items.join(", ")}]` : `{ ${items.join(", ")} }`.replace(/^\{ +\}$/, "{}");
  if (oneLine.length <= ONE_LINE_LENGTH && !oneLine.includes("\n")) return oneLine;
  const lines = items.map((item) => inner + item).join(",\n") + (style === "json5" ? "," : "");
  return isList ? `[\n${lines}\n${indent}]` : `{\n${lines}\n${indent}}`;
}

export function formatKey(key: string, style: Style): string {
  const canBeBare = /^[A-Za-z_$][\w$]*$/.test(key) && !/^(null|true|false|NaN|Infinity)/.test(key);
  return style === "json5" && canBeBare ? key : JSON.stringify(key);
}
