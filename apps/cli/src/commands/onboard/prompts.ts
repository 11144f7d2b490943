import { type CANCEL_SYMBOL, isCancel, log, select, spinner, text } from "@clack/prompts";
import { OperatorError } from "@clawgate/gateway/admin";
import { neutralise } from "../../output/print.ts";

export class Cancelled extends Error {}

export async function answer<Value>(prompt: Promise<Value | typeof CANCEL_SYMBOL>): Promise<Value> {
  const value = await prompt;
  if (isCancel(value)) throw new Cancelled();
  return value as Value;
}

export function required(value: string | undefined): string | undefined {
  return value?.trim() ? undefined : "This is needed.";
}

/** Shows what the operator can fix, and resolves to false, so that the wizard can go on. */
export async function succeeds(task: () => Promise<unknown>): Promise<boolean> {
  try {
    await task();
    return true;
  } catch (error) {
    if (!(error instanceof OperatorError)) throw error;
    log.error(neutralise(error.message));
    return false;
  }
}

/** Asks and tests until the test passes or the step is skipped. `test` resolves to what to say of it. */
export async function askAndTest<Entered>(
  ask: (previous?: Entered) => Promise<Entered | undefined>,
  test: (entered: Entered, proxy: string | undefined) => Promise<string>,
): Promise<void> {
  let entered = await ask();
  let proxy: string | undefined;
  while (entered !== undefined) {
    const current = entered;
    if (await succeeds(() => whileSpinning(() => test(current, proxy)))) return;
    const next = await answer(
      select({
        message: "What now?",
        options: [
          { value: "change", label: "Change what I entered" },
          { value: "again", label: "Try again" },
          { value: "proxy", label: "Try through a proxy" },
          { value: "skip", label: "Skip this step" },
        ],
      }),
    );
    if (next === "skip") return;
    if (next === "change") [entered, proxy] = [await ask(entered), undefined];
    if (next === "proxy") {
      proxy = await answer(
        text({ message: "The proxy's URL", placeholder: "http://127.0.0.1:7890", initialValue: proxy }),
      );
    }
  }
}

async function whileSpinning(task: () => Promise<string>): Promise<void> {
  const progress = spinner();
  progress.start("Testing");
  log.success(neutralise(await task().finally(() => progress.clear())));
}
