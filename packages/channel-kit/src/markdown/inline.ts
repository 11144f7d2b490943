import type { Token } from "markdown-it";
import type { RichTextWriter } from "./rich-text.ts";

/** Writes the contents of a paragraph, a heading or a cell. */
export function writeInline(out: RichTextWriter, tokens: readonly Token[] | null): void {
  const linkClosers: (() => void)[] = [];
  for (const token of tokens ?? []) {
    switch (token.type) {
      case "strong_open":
        out.open({ type: "bold" });
        break;
      case "em_open":
        out.open({ type: "italic" });
        break;
      case "s_open":
        out.open({ type: "strike" });
        break;
      case "strong_close":
      case "em_close":
      case "s_close":
        out.close();
        break;
      case "code_inline":
        out.open({ type: "code" });
        out.write(token.content);
        out.close();
        break;
      case "softbreak":
      case "hardbreak":
        out.separate(1);
        break;
      case "link_open":
        linkClosers.push(openLink(out, token));
        break;
      case "link_close":
        linkClosers.pop()?.();
        break;
      case "image": {
        const closeLink = openLink(out, token);
        writeInline(out, token.children);
        closeLink();
        break;
      }
      default:
        out.write(token.content);
    }
  }
}

/** Returns the function to call once the label is written. */
function openLink(out: RichTextWriter, token: Token): () => void {
  const isImage = token.type === "image";
  const url = String(token.attrGet(isImage ? "src" : "href") ?? "");
  const title = token.attrGet("title");

  // `handlers[0]()` is code, although it parses as a link to nowhere.
  if (!url) {
    out.write(isImage ? "![" : "[");
    return () => out.write("]()");
  }

  const isWithinLink = out.isOpen("link");
  const start = out.length;
  out.open({ type: "link", url });
  return () => {
    if (out.length === start) out.write(url);
    else if (isWithinLink) out.write(` (${url})`);
    out.close();
    if (title) out.write(` (${title})`);
  };
}
