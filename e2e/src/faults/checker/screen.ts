import type { TranscriptRecord } from "@clawgate/core";
import { type ChatAccount, lastReset, type Shown, type Violation } from "../account.ts";
import { marksIn } from "../marks.ts";

/** A send is marked within milliseconds, or as soon as a full disk has room. An older one must not come again. */
const SEND_TO_MARK_MS = 5000;
/** A request that a dying gateway wrote may be read after its death is noticed. */
const IN_FLIGHT_MS = 500;

export interface ScreenFindings {
  violations: Violation[];
  /** Those in Telegram's send-to-mark window. Any other is a violation. */
  repeats: number;
}

/** Holds what a chat's user saw against the replies and notices in its transcript. */
export function checkScreen(
  chat: ChatAccount,
  records: readonly TranscriptRecord[],
  breaks: readonly number[],
): ScreenFindings {
  const findings: ScreenFindings = { violations: [], repeats: 0 };
  const report = (kind: Violation["kind"], detail: string): void =>
    void findings.violations.push({ kind, chat: chat.name, detail });
  const erasedUpTo = lastReset(chat);
  const responses = records.filter(({ answers }) => answers !== undefined);

  const stored = responses.flatMap(({ content }) => marksIn(content).map(({ text }) => text));
  const seen = new Set<string>();
  for (const found of chat.shown.flatMap(({ text }) => marksIn(text))) {
    if (found.chat !== chat.name) report("wrong-chat", `It was shown ${found.text}`);
    else if (stored.includes(found.text)) seen.add(found.text);
    else if (found.number > erasedUpTo)
      report("lost", `${found.text} was shown, and is not in the transcript`);
  }
  for (const text of stored) if (!seen.has(text)) report("unanswered", `${text} was never shown`);
  if (String([...seen]) !== String(stored.filter((text) => seen.has(text)))) {
    report("out-of-order", "Replies were shown in another order than they are stored in");
  }

  // Notices have no marks, and the same one can rightly come twice, so they are counted.
  const notices = responses.filter(({ kind }) => kind === "notice").map(({ content }) => content);
  const excused = chat.channel === "telegram" ? repeatsAtBreaks(chat.shown, breaks) : [];
  const texts = chat.shown.map(({ text }) => text);
  for (const text of new Set([...texts, ...notices])) {
    const isReply = marksIn(text).length > 0;
    const surplus = count(texts, text) - (isReply ? 1 : count(notices, text));
    if (surplus < 0) report("unanswered", `A notice was never shown: ${text}`);
    // After a reset, the transcript no longer says how many notices there were.
    if (surplus <= 0 || (!isReply && erasedUpTo > 0)) continue;
    if (surplus <= count(excused, text)) findings.repeats += surplus;
    else report("repeated", `Shown ${surplus} more than it should be: ${text.slice(0, 80)}`);
  }
  return findings;
}

/** The texts that came twice in a row with a break just after the first. A break excuses one. */
function repeatsAtBreaks(shown: readonly Shown[], breaks: readonly number[]): string[] {
  const used = new Set<number>();
  return shown.flatMap((again, index) => {
    const first = shown[index - 1];
    if (first?.text !== again.text) return [];
    const latest = Math.min(again.at, first.at + SEND_TO_MARK_MS);
    const cause = breaks.find((at) => at > first.at - IN_FLIGHT_MS && at < latest && !used.has(at));
    if (cause === undefined) return [];
    used.add(cause);
    return [again.text];
  });
}

function count(texts: readonly string[], text: string): number {
  return texts.filter((other) => other === text).length;
}
