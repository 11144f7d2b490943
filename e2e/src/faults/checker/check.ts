import { setTimeout } from "node:timers/promises";
import type { TranscriptRecord } from "@clawgate/core";
import {
  type Account,
  CHANNELS,
  type ChannelName,
  type ChatAccount,
  RESET,
  type Violation,
} from "../account.ts";
import { checkScreen } from "./screen.ts";
import { checkTranscript } from "./transcript.ts";

const POLL_MS = 25;

/** A session's intact records, oldest first. This is all that the checker knows of the store. */
export type ReadTranscript = (session: string) => Promise<readonly TranscriptRecord[]>;

export interface Verdict {
  violations: Violation[];
  acknowledged: Record<ChannelName, number>;
  resets: number;
  summaries: number;
  /** Turns that ended with a notice, because the model failed every try. */
  notices: number;
  /** Parts that Telegram showed twice, because of a break between send and mark. */
  telegramRepeats: number;
}

export async function check(
  account: Account,
  read: ReadTranscript,
  chats: readonly ChatAccount[] = account.chats,
): Promise<Verdict> {
  const acknowledged = Object.fromEntries(CHANNELS.map((name) => [name, 0])) as Verdict["acknowledged"];
  const counts = { resets: 0, summaries: 0, notices: 0, telegramRepeats: 0 };
  const violations: Violation[] = [];

  for (const chat of chats) {
    const records = chat.session ? await read(chat.session) : [];
    const screen = checkScreen(chat, records, account.breaks);
    violations.push(...checkTranscript(chat, records), ...screen.violations);
    acknowledged[chat.channel] += chat.written.filter(
      ({ acknowledgedAt }) => acknowledgedAt !== undefined,
    ).length;
    counts.resets += chat.written.filter(({ text }) => text === RESET).length;
    counts.summaries += records.filter(({ kind }) => kind === "summary").length;
    counts.notices += records.filter(({ kind }) => kind === "notice").length;
    counts.telegramRepeats += screen.repeats;
  }
  return { violations: [...account.violations, ...violations], acknowledged, ...counts };
}

/** A chat that is still being answered looks like one with a fault. Resolves to those that stay so. */
export async function untilSettled(
  account: Account,
  read: ReadTranscript,
  chats: readonly ChatAccount[],
  signal: AbortSignal,
): Promise<ChatAccount[]> {
  let open = [...chats];
  while (open.length > 0 && !signal.aborted) {
    await setTimeout(POLL_MS);
    const { violations } = await check(account, read, open);
    const own = violations.slice(account.violations.length);
    open = open.filter(({ name }) => own.some(({ chat }) => chat === name));
  }
  return open;
}
