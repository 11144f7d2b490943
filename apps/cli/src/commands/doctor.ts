import type { Command } from "commander";

export function doctor(_parent: Command): void {}
