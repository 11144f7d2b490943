import { isAbsolute } from "node:path";
import { type Call, OperatorError, readOperation, writeOperation } from "@clawgate/core/admin";
import { z } from "zod";
import type { AdminContext } from "../admin/context.ts";
import { StateFolder } from "../state-folder.ts";
import { checkSource } from "./check-source.ts";
import type { ImportReport } from "./report.ts";

export { checkSource as checkImportSource, type ImportReport };

const folderPath = z.string().refine(isAbsolute, "Give an absolute path.");

/** A reader knows no state folder, so `into` names the one whose config the import would add to. */
export const previewImport = readOperation({
  name: "import.preview",
  access: "inspect",
  input: z.strictObject({ from: folderPath, into: folderPath }),
  async run({ store, books }, { from, into }, call): Promise<ImportReport> {
    refuseBrowser(call);
    const { runImport } = await import("./run.ts");
    return runImport(from, { store, books, folder: new StateFolder(into, {}), env: process.env }, call);
  },
});

export const importUpstream = writeOperation({
  name: "import.run",
  input: z.strictObject({ from: folderPath }),
  async run(context: AdminContext, { from }, call): Promise<ImportReport> {
    refuseBrowser(call);
    const { runImport } = await import("./run.ts");
    return runImport(from, context, call);
  },
});

function refuseBrowser({ isLocal }: Call): void {
  if (isLocal) return;
  throw new OperatorError("An import reads this machine's files. Run `openclaw import` on it.");
}
