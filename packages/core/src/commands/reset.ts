import { eraseTraces } from "../sessions/erase.ts";
import type { Command, Outcome } from "./command.ts";

export const reset: Command = {
  name: "reset",
  summary: { en: "Erase this session's history for good", zh: "永久清除当前会话的记录" },
  inGroups: "admins",
  interrupts: "switch",
  async run({ environment, session, letGoOf }): Promise<Outcome> {
    await letGoOf(session);
    await environment.store.transcripts.clear(session);
    await eraseTraces(environment, [session]);
    return {
      text: { en: "Erased this session's history.", zh: "已清除当前会话的记录。" },
      changes: [environment.books.marks.touch(session, Date.now())],
    };
  },
};
