import type { Command } from "./command.ts";

export const stop: Command = {
  name: "stop",
  summary: { en: "Stop the reply", zh: "停止回复" },
  inGroups: "anyone",
  interrupts: "stop",
  run: async () => ({ text: { en: "Stopped.", zh: "已停止。" } }),
};
