import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useWording, type Wording } from "../wording.ts";

export type Command = keyof Wording["commands"];

export const HINTS_ID = "command-hints";

/** The commands that `text` is the start of. A Chinese keyboard types a full-width slash. */
export function commandsMatching(text: string, wording: Wording): Command[] {
  const start = /^[/／]([a-z]*)$/i.exec(text)?.[1]?.toLowerCase();
  if (start === undefined) return [];
  return (Object.keys(wording.commands) as Command[]).filter((name) => name.startsWith(start));
}

export function hintId(command: Command): string {
  return `${HINTS_ID}-${command}`;
}

interface CommandHintsProps {
  commands: Command[];
  selected: Command;
  onPick(command: Command): void;
}

/** The focus stays in the text box, which handles the keys and points here with `aria-activedescendant`. */
export function CommandHints({ commands, selected, onPick }: CommandHintsProps): VNode {
  const wording = useWording();
  useLayoutEffect(() => {
    document.getElementById(hintId(selected))?.scrollIntoView({ block: "nearest" });
  }, [selected]);

  return (
    <div id={HINTS_ID} class="hints" role="listbox" aria-label={wording.commandList}>
      {commands.map((command) => (
        <button
          key={command}
          id={hintId(command)}
          type="button"
          role="option"
          tabIndex={-1}
          aria-selected={command === selected}
          onClick={() => onPick(command)}
        >
          <code>
            /{command} <i>{wording.commands[command].argument}</i>
          </code>
          <span>{wording.commands[command].effect}</span>
        </button>
      ))}
    </div>
  );
}
