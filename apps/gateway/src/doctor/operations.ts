import type { Client, DoctorOptions } from "./doctor.ts";
import type { DoctorReport, Finding } from "./finding.ts";

export * from "./writer-operations.ts";
export type { DoctorReport, Finding };

/** Not itself an operation, since those open the store first, and the store may be what is broken. */
export async function runDoctor(client: Client, options: DoctorOptions): Promise<DoctorReport> {
  return (await import("./doctor.ts")).examineAndMend(client, options);
}
