import { errorCode, OperatorError } from "@clawgate/core/admin";
import type * as Postgres from "@clawgate/store-postgres";

const PACKAGE = "@clawgate/store-postgres";

export function loadPostgres(): Promise<typeof Postgres> {
  return import("@clawgate/store-postgres").catch((error: unknown) => {
    if (errorCode(error) !== "ERR_MODULE_NOT_FOUND") throw error;
    throw new OperatorError(`The package ${PACKAGE} is not installed. Install it beside @clawgate/gateway.`);
  });
}
