import type { Command } from "commander";

export function onboard(_parent: Command): void {}
