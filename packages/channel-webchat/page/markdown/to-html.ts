import MarkdownIt, { type Token } from "markdown-it";
import cjkFriendly from "markdown-it-cjk-friendly";

// Raw HTML stays text. Reference definitions are off because a line that parses as one is never shown.
const parser = new MarkdownIt({ html: false, linkify: true, breaks: true })
  .use(cjkFriendly)
  .disable("reference");
parser.validateLink = (url) => /^(?:https?:\/\/|mailto:)/i.test(url);
// Otherwise file names such as README.md and main.py become links.
parser.linkify.set({ fuzzyLink: false });

// Fetching an image would tell its host what the model wrote into the URL, so it becomes a link.
parser.renderer.rules.image = (tokens, index) => {
  const { escapeHtml } = parser.utils;
  const source = String(tokens[index]?.attrGet("src"));
  return `<a href="${escapeHtml(source)}">${escapeHtml(tokens[index]?.content || source)}</a>`;
};

/** The HTML of each top-level block. While a reply grows, only the last one changes. */
export function blocksToHtml(markdown: string): string[] {
  const blocks: string[] = [];
  let block: Token[] = [];
  for (const token of parser.parse(markdown, {})) {
    moveAlignment(token);
    block.push(token);
    if (token.level === 0 && token.nesting <= 0) {
      blocks.push(parser.renderer.render(block, parser.options, {}));
      block = [];
    }
  }
  return blocks;
}

/** A table cell is aligned by an inline style, which the Content-Security-Policy forbids. */
function moveAlignment(token: Token): void {
  const style = token.attrGet("style");
  if (style) token.attrs = [["data-align", String(style).replace("text-align:", "")]];
}
