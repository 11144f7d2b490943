import { password, select, text } from "@clack/prompts";
import type { Preset, SetupState } from "@clawgate/gateway/admin";
import type { Connection } from "../../connect.ts";
import { neutralise } from "../../output/print.ts";
import { modelOutcome } from "./outcomes.ts";
import { answer, askAndTest, required } from "./prompts.ts";

interface Entered {
  provider?: string;
  baseUrl?: string;
  name: string;
  apiKey?: string;
}

export async function modelStep(
  { admin, connectModel, listModelPresets }: Connection,
  state: SetupState,
): Promise<void> {
  const presets = await admin.run(listModelPresets, {});
  await askAndTest<Entered>(
    (previous) => askModel(presets, state, previous),
    async (entered, proxy) => {
      const connected = await admin.run(connectModel, { ...entered, proxy });
      return [modelOutcome(connected), ...connected.notes].join("\n");
    },
  );
}

async function askModel(
  presets: readonly Preset[],
  state: SetupState,
  previous?: Entered,
): Promise<Entered | undefined> {
  const stored = state.model;
  const choices = [
    ...presets.map(({ id, name, keyVariable = "" }) => ({
      value: id,
      label: name,
      hint: state.keyVariables.includes(keyVariable) ? `${keyVariable} is set` : undefined,
    })),
    { value: "other", label: "Another OpenAI-compatible server" },
  ];
  const choice = await answer(
    select<string>({
      message: "Which model should answer?",
      options: stored
        ? [{ value: "skip", label: `Keep ${neutralise(stored.name)}` }, ...choices]
        : [...choices, { value: "skip", label: "None for now" }],
      initialValue: previous && (previous.provider ?? "other"),
    }),
  );
  if (choice === "skip") return undefined;

  const preset = presets.find(({ id }) => id === choice);
  const server = preset ? { provider: preset.id } : { baseUrl: await askUrl((previous ?? stored)?.baseUrl) };
  const isSameServer = (other?: Entered): boolean =>
    other !== undefined && other.baseUrl === server.baseUrl && (!preset || other.provider === preset.id);
  const name = await answer(
    text({
      message: "The model's name, as its provider spells it",
      initialValue: [previous, stored].find(isSameServer)?.name,
      validate: required,
    }),
  );
  if (preset && !preset.keyVariable) return { ...server, name };

  const keepsKey = stored?.hasKey && isSameServer(stored);
  const blank = keepsKey ? "keeps the stored one" : blankKeyMeaning(preset, state);
  const message = blank
    ? `The API key (Enter ${blank})`
    : `The API key, or \${VARIABLE} to read it from the environment`;
  return {
    ...server,
    name,
    apiKey: await answer(password({ message, validate: blank ? undefined : required })),
  };
}

function askUrl(initialValue: string | undefined): Promise<string> {
  return answer(
    text({
      message: "The server's URL",
      placeholder: "http://127.0.0.1:8080/v1",
      initialValue,
      validate: required,
    }),
  );
}

/** Undefined where a key has to be entered. */
function blankKeyMeaning(preset: Preset | undefined, { keyVariables }: SetupState): string | undefined {
  if (!preset?.keyVariable) return "if it needs none";
  return keyVariables.includes(preset.keyVariable) ? `uses ${preset.keyVariable}` : undefined;
}
