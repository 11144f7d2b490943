import { once } from "node:events";
import { type IncomingMessage, request } from "node:http";
import { json } from "node:stream/consumers";
import { OperatorError } from "@clawgate/core/admin";
import type { StateFolder } from "../state-folder.ts";
import type { GatewayAddress } from "./address-file.ts";
import { readAdminToken } from "./owner-auth.ts";

/** Asks the running gateway. Not through `fetch`, which gives up on a long operation after five minutes. */
export async function callGateway(
  folder: StateFolder,
  { url }: GatewayAddress,
  name: string,
  input: unknown,
): Promise<unknown> {
  // The gateway may listen on a name that its own guard does not list.
  const headers = { authorization: `Bearer ${await readAdminToken(folder)}`, host: "localhost" };
  const call = request(`${url}/api/${name}`, { method: "POST", headers, agent: false }).end(
    JSON.stringify(input),
  );
  let response: IncomingMessage;
  let body: unknown;
  try {
    [response] = await once(call, "response");
    body = await json(response);
  } catch {
    throw new OperatorError(
      `The gateway at ${url} stopped before it answered, so the command may be half done. Run it again.`,
    );
  }
  if (response.statusCode === 200) return body;
  if (response.statusCode === 401) {
    throw new OperatorError(
      `${folder.adminToken} is not the token that the gateway started with. Restart the gateway.`,
    );
  }
  throw new OperatorError((body as { error: string }).error);
}
