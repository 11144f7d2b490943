import { OperatorError } from "@clawgate/core/admin";
import type * as Postgres from "@clawgate/store-postgres";
import { adviceToInstall, isMissingPackage } from "../install-advice.ts";

const PACKAGE = "@clawgate/store-postgres";

export function loadPostgres(): Promise<typeof Postgres> {
  return import("@clawgate/store-postgres").catch((error: unknown) => {
    if (!isMissingPackage(error, PACKAGE)) throw error;
    throw new OperatorError(`The package ${PACKAGE} is not installed. ${adviceToInstall(PACKAGE)}`);
  });
}
