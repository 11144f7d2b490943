import type { RichText, Span } from "./rich-text.ts";

/** Replaces the chosen links with `label (url)` as plain text. */
export function spellOutLinks(rich: RichText, isChosen: (link: Span) => boolean): RichText {
  const chosen = new Set(rich.spans.filter((span) => span.type === "link" && isChosen(span)));
  if (chosen.size === 0) return rich;

  let text = "";
  let copied = 0;
  /** How far each position of the old text has moved. */
  const shifts = new Uint32Array(rich.text.length + 1);
  for (const link of chosen) {
    shifts.fill(text.length - copied, copied, link.end);
    text += rich.text.slice(copied, link.end);
    if (rich.text.slice(link.start, link.end) !== link.url) text += ` (${link.url})`;
    copied = link.end;
  }
  shifts.fill(text.length - copied, copied);

  const startOf = (span: Span): number => span.start + (shifts[span.start] ?? 0);
  const endOf = (span: Span): number => span.end + (shifts[span.end - 1] ?? 0);
  const kept = rich.spans.filter((span) => !chosen.has(span));
  return {
    text: text + rich.text.slice(copied),
    spans: kept.map((span) => ({ ...span, start: startOf(span), end: endOf(span) })),
  };
}
