import { Argument, type Command } from "commander";
import { write } from "../output/print.ts";
import { SCRIPTS, type Shell } from "./completion/scripts.ts";
import { suggest } from "./completion/suggest.ts";

const SET_UP = `
To turn it on, add one line to the shell's start-up file:
  ~/.bashrc                     eval "$(openclaw completion bash)"
  ~/.zshrc, after compinit      eval "$(openclaw completion zsh)"
  ~/.config/fish/config.fish    openclaw completion fish | source`;

export function completion(parent: Command): void {
  parent
    .command("completion")
    .description("Print the script that makes Tab complete openclaw's commands")
    .addArgument(new Argument("<shell>", "your shell").choices(Object.keys(SCRIPTS)))
    .addHelpText("after", SET_UP)
    .action((shell: Shell) => write(SCRIPTS[shell]));

  // The scripts ask this on each Tab, so they never fall behind the program.
  parent
    .command("__complete", { hidden: true })
    .argument("[words...]")
    .action((words: string[]) =>
      write(
        suggest(parent, words)
          .map(({ word, description }) => `${word}\t${description}\n`)
          .join(""),
      ),
    );
}
