export { parseMarkdown } from "./parse.ts";
export type { RichText, Span } from "./rich-text.ts";
export { type SplitOptions, splitRichText } from "./split.ts";
