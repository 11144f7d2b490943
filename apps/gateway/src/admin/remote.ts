import { once } from "node:events";
import { type IncomingMessage, request } from "node:http";
import { type Call, OperatorError } from "@clawgate/core/admin";
import type { GatewayAddress } from "./address-file.ts";
import { STREAM_TYPE, type StreamLine } from "./updates.ts";

/** Asks the running gateway. Not through `fetch`, which gives up on a long operation after five minutes. */
export async function callGateway(
  { url, key }: GatewayAddress,
  { name, input }: { name: string; input: unknown },
  { signal, report }: Call,
): Promise<unknown> {
  // The gateway may listen on a name that its own guard does not list.
  const headers = {
    authorization: `Bearer ${key}`,
    host: "localhost",
    accept: STREAM_TYPE,
  };
  const call = request(`${url}/api/${name}`, { method: "POST", headers, agent: false, signal });
  try {
    const [response]: IncomingMessage[] = await once(call.end(JSON.stringify(input)), "response");
    for await (const line of jsonLines(response?.setEncoding("utf8") ?? [])) {
      if ("update" in line) report(line.update);
      else if ("error" in line) throw new OperatorError(line.error);
      else return line.result;
    }
  } catch (error) {
    signal.throwIfAborted();
    if (error instanceof OperatorError) throw error;
  }
  throw new OperatorError(
    `The gateway at ${url} stopped before it answered, so the command may be half done.`,
  );
}

/** Not `readline`, which also splits at U+2028. */
async function* jsonLines(chunks: AsyncIterable<string> | Iterable<string>): AsyncGenerator<StreamLine> {
  let unfinished = "";
  for await (const chunk of chunks) {
    const [first = "", ...rest] = chunk.split("\n");
    const lines = [unfinished + first, ...rest];
    unfinished = lines.pop() ?? "";
    for (const line of lines) yield JSON.parse(line);
  }
  if (unfinished !== "") yield JSON.parse(unfinished);
}
