import type { BotApi } from "./bot-api.ts";

const COMMANDS = [
  { command: "new", en: "Start a new session", zh: "开始新会话" },
  { command: "reset", en: "Erase this session's history", zh: "清除当前会话的记录" },
  { command: "stop", en: "Stop the reply", zh: "停止回复" },
  { command: "status", en: "Show the session, model and cost", zh: "查看会话、模型和费用" },
  { command: "help", en: "List the commands", zh: "列出所有命令" },
  { command: "compact", en: "Summarise older messages", zh: "压缩较早的消息" },
  { command: "sessions", en: "List earlier sessions", zh: "列出以前的会话" },
  { command: "resume", en: "Go back to an earlier session", zh: "回到以前的会话" },
  { command: "remember", en: "Add to your memory", zh: "记住一件事", isPrivate: true },
  { command: "memory", en: "Show your memory", zh: "查看记忆", isPrivate: true },
  { command: "forget", en: "Remove from your memory", zh: "删除一条记忆", isPrivate: true },
  { command: "link", en: "Link your account on another channel", zh: "关联其他渠道的账号", isPrivate: true },
];

/** English is for every language that has no menu of its own. */
export async function publishMenu(api: BotApi, signal: AbortSignal): Promise<void> {
  for (const type of ["all_private_chats", "all_group_chats"] as const) {
    const offered = COMMANDS.filter(({ isPrivate }) => type === "all_private_chats" || !isPrivate);
    for (const language of ["en", "zh"] as const) {
      const commands = offered.map((entry) => ({ command: entry.command, description: entry[language] }));
      const language_code = language === "en" ? undefined : language;
      await api.setMyCommands({ commands, scope: { type }, language_code }, signal);
    }
  }
}
