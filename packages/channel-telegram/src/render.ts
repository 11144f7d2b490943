import { parseMarkdown, type RichText, type Span, splitRichText } from "@clawgate/channel-kit/markdown";
import type { MessageEntity } from "grammy/types";

const MAX_LENGTH = 4096;
/** Telegram ignores any further entities, and a link among them would be lost. */
const MAX_ENTITIES = 100;

/** Markdown as messages that each fit, with or without their formatting. */
export function renderParts(markdown: string): RichText[] {
  return splitRichText(parseMarkdown(markdown), { limit: MAX_LENGTH, maxSpans: MAX_ENTITIES, measure });
}

export function entitiesOf({ spans }: RichText): MessageEntity[] | undefined {
  if (spans.length === 0) return undefined;
  // Telegram lets no link overlap code, and would keep only one of the two.
  const links = spans.filter(isLink);
  const isLinkedCode = (span: Span): boolean =>
    span.type === "code" && links.some((link) => link.start <= span.start && span.end <= link.end);
  return spans.filter((span) => !isLinkedCode(span)).map(entityOf);
}

/** A part without its formatting, and so with its links written out. */
export function plainTextOf({ text, spans }: RichText): string {
  const [plain] = splitRichText({ text, spans: spans.filter(isLink) }, { limit: MAX_LENGTH, maxSpans: 0 });
  return plain?.text ?? text;
}

/** Leaves room for ` (url)` after each link. The splitter writes out a link that no message can hold. */
function measure({ text, spans }: RichText): number {
  let size = text.length;
  for (const { url } of spans) {
    if (url !== undefined) size += isLinkable(url) ? url.length + " ()".length : Number.POSITIVE_INFINITY;
  }
  return size;
}

/** Telegram takes web links with a dotted host, so neither `mailto:` nor `http://localhost`. */
function isLinkable(url: string): boolean {
  return /^https?:\/\/[^/?#]+\.[^/?#]/i.test(url);
}

function isLink(span: Span): boolean {
  return span.type === "link";
}

function entityOf({ type, start, end, url = "", language }: Span): MessageEntity {
  const range = { offset: start, length: end - start };
  switch (type) {
    case "link":
      return { type: "text_link", url, ...range };
    case "pre":
      return { type, language, ...range };
    case "strike":
      return { type: "strikethrough", ...range };
    case "quote":
      return { type: "blockquote", ...range };
    default:
      return { type, ...range };
  }
}
