import { randomUUID } from "node:crypto";
import { type Installation, Prose } from "clawgate-e2e";

const DAY = 86_400_000;
const prose = new Prose(11);

/** A made-up chat, as the gateway would have written it, that ended `daysAgo`. One in a thousand messages is rare. */
export function chat(owner: number | string, messages: number, daysAgo: number): object[] {
  const script = prose.below(3) === 0 ? "chinese" : "english";
  const end = Date.now() - daysAgo * DAY;
  return Array.from({ length: messages }, (_, index) => ({
    role: index % 2 === 0 ? "user" : "assistant",
    content: prose.sentence(script) + (prose.below(1000) === 0 ? ` Order ZX${prose.below(1000)}.` : ""),
    timestamp: new Date(end - (messages - index) * 60_000).toISOString(),
    id: randomUUID(),
    ...(index % 2 === 0 ? { sender: { id: String(owner) } } : { tokens: { input: 500, output: 20 } }),
  }));
}

/** Telegram users numbered from 1, last active over the past 60 days. */
export function seedSessions(home: Installation, sessions: number, messagesEach: number): void {
  for (let id = 1; id <= sessions; id++)
    home.writeTranscript(`telegram:bot:${id}`, chat(id, messagesEach, (60 * id) / sessions));
}

/** A summary covers all but its last ten messages. */
export function seedCompacted(home: Installation, id: number, messages: number): void {
  const records = chat(id, messages, 0);
  const summary = {
    role: "system",
    kind: "summary",
    content: prose.sentence("english", 300),
    timestamp: new Date().toISOString(),
  };
  home.writeTranscript(`telegram:bot:${id}`, records.toSpliced(-10, 0, summary));
}
