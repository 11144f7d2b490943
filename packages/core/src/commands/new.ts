import type { Command, Outcome } from "./command.ts";

export const newSession: Command = {
  name: "new",
  usage: { en: "[text]", zh: "[内容]" },
  summary: { en: "Start a new session, and keep this one", zh: "开始新会话，并保留当前会话" },
  inGroups: "admins",
  interrupts: "switch",
  async run({ sessions, chat, session, argument }): Promise<Outcome> {
    const next = await sessions.startNext(chat, session.agent);
    return {
      ...next,
      text: { en: "Started a new session.", zh: "已开始新会话。" },
      followUp: argument || undefined,
    };
  },
};
