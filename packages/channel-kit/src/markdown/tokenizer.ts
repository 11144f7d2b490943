import MarkdownIt, { type StateBlock, type StateCore, type StateInline, type Token } from "markdown-it";
import cjkFriendly from "markdown-it-cjk-friendly";

/** markdown-it drops blocks that lie deeper than this. A list takes two levels and a quote takes one. */
const MAX_NESTING = 20;

/** No real host is longer, and encoding a long one takes quadratic time. */
const LINKABLE = /^(https?:\/\/|mailto:)[^/?#]{1,255}([/?#]|$)/i;

// Reference definitions are off because a line that parses as one is never shown.
const parser = new MarkdownIt({ maxNesting: MAX_NESTING }).use(cjkFriendly).disable("reference");
const encodeLink = parser.normalizeLink.bind(parser);
parser.normalizeLink = (url) => (LINKABLE.test(url) ? encodeLink(url) : url);
parser.normalizeLinkText = (url) => url;
parser.validateLink = (url) => LINKABLE.test(url) && URL.canParse(url);
parser.block.ruler.before("table", "quote_end", endQuote, { alt: ["blockquote"] });
parser.block.ruler.before("table", "deep_line", keepDeepLine);
parser.core.ruler.after("block", "surplus_cells", keepSurplusCells);
parser.inline.ruler.before("emphasis", "multiplication", keepMultiplicationSign);

/** CommonMark with tables and strikethrough, changed wherever the standard would drop something. */
export function tokenize(markdown: string): Token[] {
  return parser.parse(markdown, {});
}

/** A line without `>` ends a quote, as it does in a chat. Looking further ahead takes quadratic time. */
function endQuote(state: StateBlock, _line: number, _endLine: number, silent: boolean): boolean {
  return silent && state.parentType === "blockquote";
}

/** Stops nesting just short of the limit, and takes the rest of the line as text. */
function keepDeepLine(state: StateBlock, line: number): boolean {
  if (state.level < MAX_NESTING - 2) return false;
  const token = state.push("inline", "", 0);
  token.content = state.getLines(line, line + 1, state.blkIndent, false).trim();
  token.children = [];
  state.line = line + 1;
  return true;
}

/** Moves the cells of a row that has more than its header into the last column. */
function keepSurplusCells({ src, tokens }: StateCore): void {
  let lines: string[] | undefined;
  let line = 0;
  let columns = 0;
  for (const [index, token] of tokens.entries()) {
    if (token.type === "tr_open") {
      line = token.map?.[0] ?? 0;
      columns = 0;
    } else if (token.type === "td_open") {
      columns++;
    } else if (token.type === "tr_close" && columns > 0) {
      lines ??= src.split("\n");
      const cells = cellsOf(lines[line] ?? "");
      const lastCell = tokens[index - 2];
      if (!lastCell || cells.length <= columns) continue;
      const rest = cells.slice(columns - 1).join("|");
      lastCell.content = rest.replaceAll("\\|", "|").trim();
    }
  }
}

/** Only indentation and quote marks can come before a row of a table's body. */
function cellsOf(line: string): string[] {
  const row = line.replace(/^[\s>]*\|?/, "").trimEnd();
  const cells = row.split(/(?<!\\)\|/);
  return cells.at(-1) === "" ? cells.slice(0, -1) : cells;
}

/** The standard reads `2*3*4` as 234 with an italic 3. */
function keepMultiplicationSign(state: StateInline, silent: boolean): boolean {
  const { src, pos } = state;
  if (src[pos] !== "*" || !/^[a-z\d]\*[a-z\d]$/i.test(src.slice(pos - 1, pos + 2))) return false;
  if (!silent) state.pending += "*";
  state.pos++;
  return true;
}
