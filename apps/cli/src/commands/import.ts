import type { Command } from "commander";

export function importFolder(_parent: Command): void {}
