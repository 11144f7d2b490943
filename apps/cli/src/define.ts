import { type Command, InvalidArgumentError, Option } from "commander";

/** Adds one command to its parent. */
export type Register = (parent: Command) => void;

export type Format = "table" | "json";

export function group(name: string, description: string, commands: readonly Register[]): Register {
  return (parent) => {
    const command = parent.command(name).description(description);
    for (const register of commands) register(command);
  };
}

export function examples(...commands: string[]): string {
  return `\nExamples:\n${commands.map((command) => `  openclaw ${command}`).join("\n")}`;
}

export function formatOption(): Option {
  return new Option("--format <format>", "how to print the result")
    .choices(["table", "json"])
    .default("table");
}

export function agentOption(): Option {
  return new Option("--agent <id>", "only this agent");
}

export function limitOption(description: string): Option {
  return new Option("--limit <n>", description).argParser(wholeNumber(1, Number.MAX_SAFE_INTEGER));
}

export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = /^\d+$/.test(text) ? Number(text) : Number.NaN;
    if (value >= min && value <= max) return value;
    const range = max === Number.MAX_SAFE_INTEGER ? `${min} or more` : `from ${min} to ${max}`;
    throw new InvalidArgumentError(`Give a whole number, ${range}.`);
  };
}
