/** What must stay out of an error. */
export interface Confidential {
  secrets: readonly string[];
  texts: readonly string[];
}

const MAX_DETAIL_CHARS = 500;
/** About four English words, or eight Chinese characters. Shorter runs in common are mostly chance. */
const ECHO_BYTES = 24;
const MIN_QUOTE_CHARS = 3;

const KEY_SHAPED = /\b(?:sk|pk|gsk|xai|hf)[-_][\w*.-]{6,}|\bAIza[\w-]{10,}|(?<=\bbearer )[\w.~+/=-]{8,}/gi;
/** Validators and relays append the request, escaped so that it no longer matches what was sent. */
const REQUEST_DUMP = /(["'](?:input|content|messages|text)\\?["']: ?|input_value=|received messages)[\s\S]*/i;
const QUOTED = /(?<=["'`“「])[^"'`“”「」]+(?=["'`”」])/g;

/** Makes a server's words fit for a log: short, on one line, with no key and no echo of the conversation. */
export function redact(said: string, { secrets, texts }: Confidential): string {
  const masked = secrets
    .reduce((text, secret) => text.replaceAll(secret, "***"), said)
    .replace(KEY_SHAPED, "***")
    .replace(REQUEST_DUMP, "$1…");
  const conversation = texts.map(oneLine);
  return withoutEchoes(oneLine(masked).slice(0, MAX_DETAIL_CHARS), conversation);
}

function oneLine(text: string): string {
  return text.replace(/(?:\\[nrt]|[\s\p{Cc}])+/gu, " ").trim();
}

function withoutEchoes(detail: string, texts: readonly string[]): string {
  const conversation = texts.join("\n");
  const shortTexts = texts.filter((text) => Buffer.byteLength(text) > 5 && text.length < ECHO_BYTES);
  const hidden = new Array<boolean>(detail.length).fill(false);
  const hide = (start: number, echo: string): unknown => hidden.fill(true, start, start + echo.length);

  for (const { 0: quote, index } of detail.matchAll(QUOTED)) {
    if (quote.length >= MIN_QUOTE_CHARS && conversation.includes(quote)) hide(index, quote);
  }
  for (let start = 0; start < detail.length; start++) {
    const run = runAt(detail, start);
    if (run && conversation.includes(run)) hide(start, run);
    for (const text of shortTexts) if (detail.startsWith(text, start)) hide(start, text);
  }
  return detail
    .split("")
    .map((unit, index) => (hidden[index] ? "\0" : unit))
    .join("")
    .replace(/\0+/g, "…");
}

function runAt(text: string, start: number): string | undefined {
  let bytes = 0;
  for (let end = start; end < text.length; end++) {
    bytes += text.charCodeAt(end) < 0x80 ? 1 : 3;
    if (bytes >= ECHO_BYTES) return text.slice(start, end + 1);
  }
  return undefined;
}
