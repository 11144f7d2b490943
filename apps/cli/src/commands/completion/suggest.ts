import type { Command, Option } from "commander";

export interface Suggestion {
  word: string;
  description: string;
}

/** What the last of `words` may become. With no suggestion, the shell offers file names. */
export function suggest(program: Command, words: readonly string[]): Suggestion[] {
  const typed = words.at(-1) ?? "";
  let command = program;
  let operands = 0;
  let awaitingValue: Option | undefined;
  for (const word of words.slice(0, -1)) {
    // Bash makes three words of --format=json.
    if (word === "=") continue;
    const child = command.commands.find((child) => [child.name(), ...child.aliases()].includes(word));
    if (awaitingValue) awaitingValue = undefined;
    else if (word.startsWith("-")) awaitingValue = valueOption(command, word);
    else if (child) command = child;
    else if (word !== "help") operands++;
  }

  const [, flag, value = ""] = /^(--[^=]+)=(.*)$/.exec(typed) ?? [];
  if (flag)
    return choices(valueOption(command, flag)?.argChoices, value).map(({ word }) => plain(`${flag}=${word}`));
  if (awaitingValue) return choices(awaitingValue.argChoices, typed);
  const all = typed.startsWith("-") ? flagsOf(command) : operandsOf(command, operands);
  return all.filter(({ word }) => word.startsWith(typed));
}

function optionsOf(command: Command): Option[] {
  return [
    ...command.createHelp().visibleOptions(command),
    ...(command.parent ? optionsOf(command.parent) : []),
  ];
}

function valueOption(command: Command, flag: string): Option | undefined {
  return optionsOf(command).find(
    ({ long, short, required }) => required && (long === flag || short === flag),
  );
}

function flagsOf(command: Command): Suggestion[] {
  const flags = new Map(
    optionsOf(command).map(({ long, short = "", description }) => [long ?? short, description]),
  );
  return [...flags].map(([word, description]) => ({ word, description }));
}

function operandsOf(command: Command, position: number): Suggestion[] {
  const children = position === 0 ? command.createHelp().visibleCommands(command) : [];
  return [
    ...children.map((child) => ({ word: child.name(), description: child.description() })),
    ...choices(command.registeredArguments[position]?.argChoices, ""),
  ];
}

function choices(words: readonly string[] | undefined, typed: string): Suggestion[] {
  return (words ?? []).filter((word) => word.startsWith(typed)).map(plain);
}

function plain(word: string): Suggestion {
  return { word, description: "" };
}
