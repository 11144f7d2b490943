import type { IncomingMessage, ServerResponse } from "node:http";
import { errorMessage, type Logger, type RequestGuard, readLimited } from "@clawgate/channel-kit";
import { type Call, OperatorError } from "@clawgate/core/admin";
import { ZodError, z } from "zod";
import { sendJson, startResponse } from "../http/respond.ts";
import { type AdminContext, type AdminOperation, requireGateway } from "./context.ts";
import * as exported from "./operations.ts";
import { bearerOf } from "./owner-auth.ts";
import { STREAM_TYPE, type StreamLine, throttled } from "./updates.ts";

export const API_PATH = "/api/";
const MAX_BODY_BYTES = 4 * 1024 * 1024;

const OPERATIONS = new Map(
  Object.values<unknown>(exported)
    .filter(isOperation)
    .map((operation) => [operation.name, operation]),
);

class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

/** `POST /api/<operation>`, JSON in and out. It takes a bearer token and no cookie, so no other site can ride on it. */
export class AdminApi {
  constructor(
    private readonly context: AdminContext,
    private readonly guard: RequestGuard,
    private readonly log: Logger,
  ) {}

  async handle(name: string, request: IncomingMessage, response: ServerResponse): Promise<void> {
    const streams = request.headers.accept === STREAM_TYPE;
    function sendLine(line: StreamLine): void {
      if (!response.headersSent) startResponse(response, 200, STREAM_TYPE);
      response.write(`${JSON.stringify(line)}\n`);
    }

    await this.authorised(name, request, response, async (isLocal) => {
      const operation = OPERATIONS.get(name);
      if (!operation) throw new Refusal(404, "There is no such operation.");
      if (request.method !== "POST") throw new Refusal(405, "Use POST.");
      const gone = new AbortController();
      response.on("close", () => gone.abort());
      const report = throttled((update) =>
        streams && !response.writableEnded ? sendLine({ update }) : undefined,
      );
      const call: Call = { signal: gone.signal, isLocal, report };
      const result = (await operation.run(this.context, await readInput(request), call)) ?? null;
      if (!streams) return sendJson(response, 200, result);
      sendLine({ result });
      response.end();
    });
  }

  async sendMetrics(request: IncomingMessage, response: ServerResponse): Promise<void> {
    await this.authorised("metrics", request, response, async () => {
      const { renderMetrics } = await import("./metrics.ts");
      const text = await renderMetrics(this.context);
      startResponse(response, 200, "text/plain; version=0.0.4").end(text);
    });
  }

  /** Runs `respond` for the owner alone, and turns what it throws into the response. */
  private async authorised(
    name: string,
    request: IncomingMessage,
    response: ServerResponse,
    respond: (isLocal: boolean) => Promise<void>,
  ): Promise<void> {
    try {
      const foreign = this.guard.refusal(request);
      if (foreign) throw new Refusal(403, foreign);
      const token = bearerOf(request);
      const caller = token && (await requireGateway(this.context).auth.identify(token));
      if (!caller)
        throw new Refusal(401, "Sign in with the link from `openclaw dashboard`, or send the admin token.");
      await respond(caller === "local");
    } catch (error) {
      if (response.destroyed) return;
      const { status, message } = this.refusalFor(name, error);
      if (response.headersSent) response.end(`${JSON.stringify({ error: message })}\n`);
      else sendJson(response, status, { error: message });
    }
  }

  private refusalFor(operation: string, error: unknown): Refusal {
    if (error instanceof Refusal) return error;
    if (error instanceof OperatorError) return new Refusal(409, error.message);
    if (error instanceof ZodError) return new Refusal(400, z.prettifyError(error));
    this.log.error({ operation, problem: errorMessage(error) }, "An admin operation failed");
    return new Refusal(500, errorMessage(error));
  }
}

async function readInput(request: IncomingMessage): Promise<unknown> {
  const body = await readLimited(request.iterator({ destroyOnReturn: false }), MAX_BODY_BYTES).catch(() => {
    throw new Refusal(413, `The body is larger than ${MAX_BODY_BYTES} bytes.`);
  });
  try {
    return JSON.parse(new TextDecoder().decode(body) || "{}");
  } catch {
    throw new Refusal(400, "The body is not JSON.");
  }
}

function isOperation(value: unknown): value is AdminOperation {
  return typeof value === "object" && value !== null && "access" in value && "run" in value;
}
