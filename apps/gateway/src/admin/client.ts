import { type Operation, openBooks, type ReadContext } from "@clawgate/core/admin";
import { openReader } from "@clawgate/core/local-store";
import type { Variables } from "../config/variables.ts";
import type { StateFolder } from "../state-folder.ts";
import type { AdminOperation } from "./context.ts";

export { StateFolder } from "../state-folder.ts";
export * from "./operations.ts";

/** Runs operations on a state folder, with or without a gateway. */
export class AdminClient {
  constructor(
    readonly folder: StateFolder,
    readonly env: Variables,
    private readonly note: (text: string) => void,
  ) {}

  async run<Input, Result>(operation: AdminOperation<Input, Result>, input: NoInfer<Input>): Promise<Result> {
    if (operation.access === "write") return this.write(operation, input);
    const store = await openReader(this.folder.root, { updateIndex: operation.access === "read" });
    try {
      // Only `readOperation` makes one that is not `write`, and it asks for no more than this.
      const reading = operation as Operation<Input, Result, ReadContext>;
      return await reading.run({ store, books: openBooks(store.database) }, input);
    } finally {
      await store.close();
    }
  }

  /** Its modules are loaded here, so that a command that only reads does not wait for them. */
  private async write<Input, Result>(
    operation: AdminOperation<Input, Result>,
    input: Input,
  ): Promise<Result> {
    const { findWriter } = await import("./find-writer.ts");
    const writer = await findWriter(this.folder, this.note);
    if (writer.gateway) {
      const { callGateway } = await import("./remote.ts");
      return (await callGateway(this.folder, writer.gateway, operation.name, input)) as Result;
    }
    try {
      const { offlineContext } = await import("./offline.ts");
      const context = offlineContext(this.folder, writer.store, this.env);
      return await operation.run(context, input).finally(() => context.engine.stop(0));
    } finally {
      await writer.store.close();
    }
  }
}
