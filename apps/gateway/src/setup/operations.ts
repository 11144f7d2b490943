import { readOperation, writeOperation } from "@clawgate/core/admin";
import type { Preset } from "@clawgate/models";
import { z } from "zod";
import type { AdminContext } from "../admin/context.ts";
import {
  type ConnectedBot,
  type ConnectedModel,
  modelInput,
  ownerInput,
  type SetupState,
  telegramInput,
} from "./inputs.ts";

export type { ConnectedBot, ConnectedModel, Preset, SetupState };

export const listModelPresets = readOperation({
  name: "model.presets",
  access: "inspect",
  input: z.strictObject({}),
  run: async (): Promise<readonly Preset[]> => (await import("@clawgate/models")).presets,
});

/** Makes a small call to the model, and only then writes it to the config. */
export const connectModel = writeOperation({
  name: "model.connect",
  input: modelInput,
  run: async (context: AdminContext, input, call): Promise<ConnectedModel> =>
    (await import("./model.ts")).connect(context, input, call),
});

/** Asks Telegram about the token, and only then writes it to the config. */
export const connectTelegram = writeOperation({
  name: "telegram.connect",
  input: telegramInput,
  run: async (context: AdminContext, input, call): Promise<ConnectedBot> =>
    (await import("./telegram.ts")).connect(context, input, call),
});

export const linkOwner = writeOperation({
  name: "owner.link",
  input: ownerInput,
  run: async (context: AdminContext, { contacts }, call): Promise<{ contacts: string[] }> =>
    (await import("./owner.ts")).link(context, contacts, call),
});

export const setupState = writeOperation({
  name: "setup.state",
  input: z.strictObject({}),
  run: async (context: AdminContext): Promise<SetupState> => (await import("./state.ts")).readState(context),
});

export const installConfigSchema = writeOperation({
  name: "config.installSchema",
  input: z.strictObject({}),
  run: async ({ folder, env }: AdminContext): Promise<void> =>
    (await import("../config/schema-file.ts")).installSchema(folder, env),
});
