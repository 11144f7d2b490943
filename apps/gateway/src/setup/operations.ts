import { readOperation, writeOperation } from "@clawgate/core/admin";
import type { Preset } from "@clawgate/models";
import { z } from "zod";
import type { AdminContext } from "../admin/context.ts";
import { type ConnectedModel, modelInput } from "./inputs.ts";

export type { ConnectedModel, Preset };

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
