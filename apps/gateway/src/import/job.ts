import type { Call, ReadContext } from "@clawgate/core/admin";
import type { AdminContext } from "../admin/context.ts";
import type { Receipts } from "./receipts.ts";
import type { ImportReport, Leave } from "./report.ts";

/** Where an import goes. Without an engine it is a dry run. */
export type Target = ReadContext &
  Pick<AdminContext, "folder" | "env" | "gateway"> &
  Partial<Pick<AdminContext, "engine">>;

/** What the steps of one import share. */
export interface Job {
  target: Target;
  call: Call;
  receipts: Receipts;
  report: ImportReport;
  leave: Leave;
}
