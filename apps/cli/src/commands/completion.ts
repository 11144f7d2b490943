import type { Command } from "commander";

export function completion(_parent: Command): void {}
