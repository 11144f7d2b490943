import type { RichBlock, RichBlockCaption, RichText } from "grammy/types";

/** The words of a message that was written in Telegram's block editor, a block to a line. */
export function richMessageText(blocks: readonly RichBlock[]): string {
  return blocks.map(blockText).filter(Boolean).join("\n");
}

function blockText(block: RichBlock): string {
  switch (block.type) {
    case "list":
      return block.items.map((item) => `${item.label} ${richMessageText(item.blocks)}`).join("\n");
    case "table":
      return block.cells.map((row) => row.map((cell) => inlineText(cell.text)).join(" | ")).join("\n");
    case "details":
      return `${inlineText(block.summary)}\n${richMessageText(block.blocks)}`;
    case "mathematical_expression":
      return block.expression;
    case "anchor":
    case "divider":
      return "";
    default:
      if ("blocks" in block) return richMessageText(block.blocks);
      if ("text" in block) return inlineText(block.text);
      return placeholder(block);
  }
}

function placeholder({ type, caption }: { type: string; caption?: RichBlockCaption }): string {
  return `[${type}] ${inlineText(caption?.text)}`.trim();
}

function inlineText(text: RichText = ""): string {
  if (typeof text === "string") return text;
  if (Array.isArray(text)) return text.map(inlineText).join("");
  if (text.type === "url") return `${inlineText(text.text)} (${text.url})`;
  if (text.type === "custom_emoji") return text.alternative_text;
  if (text.type === "mathematical_expression") return text.expression;
  return "text" in text ? inlineText(text.text) : "";
}
