import type { TranscriptRecord } from "@clawgate/core";
import { type ChatAccount, lastReset, type Violation, type Written } from "../account.ts";
import { marksIn } from "../marks.ts";

/** Holds a chat's transcript against what its user wrote. */
export function checkTranscript(chat: ChatAccount, records: readonly TranscriptRecord[]): Violation[] {
  const violations: Violation[] = [];
  const report = (kind: Violation["kind"], detail: string): void =>
    void violations.push({ kind, chat: chat.name, detail });
  const erasedUpTo = lastReset(chat);

  for (const found of records.flatMap(({ content }) => marksIn(content))) {
    if (found.chat !== chat.name) report("wrong-chat", `Its transcript holds ${found.text}`);
    else if (found.number < erasedUpTo) report("not-erased", `${found.text} outlived /reset`);
  }

  const asked = records.filter(({ role }) => role === "user");
  let previousPlace = -1;
  for (const message of chat.written) {
    const name = `Message ${message.number}`;
    if (message.acknowledgedAt === undefined) report("unacknowledged", name);
    if (message.acknowledgedAt === undefined || message.number <= erasedUpTo) continue;

    const [record, ...copies] = asked.filter(({ content }) => content === message.text);
    if (!record) {
      report("lost", name);
      continue;
    }
    if (copies.length > 0) report("stored-twice", name);
    const place = asked.indexOf(record);
    if (place < previousPlace) report("out-of-order", `${name} is stored before an earlier one`);
    if (!message.wasRefused) previousPlace = place;

    const responses = records.filter(({ answers }) => answers?.includes(record.id ?? ""));
    const replies = responses.filter(({ role }) => role === "assistant");
    if (responses.length === 0) report("unanswered", `${name} has no reply in the transcript`);
    if (replies.length > 1) report("answered-twice", name);
    if (!message.wasRefused && replies.some((reply) => predates(reply, message))) {
      report("unanswered", `${name} was not in the prompt of its reply`);
    }
  }
  return violations;
}

function predates(reply: TranscriptRecord, message: Written): boolean {
  return (marksIn(reply.content)[0]?.number ?? 0) < message.number;
}
