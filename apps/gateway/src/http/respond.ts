import type { ServerResponse } from "node:http";

export function startResponse(response: ServerResponse, status: number, type: string): ServerResponse {
  return response.writeHead(status, {
    "content-type": `${type}; charset=utf-8`,
    "cache-control": "no-store",
    "x-content-type-options": "nosniff",
    // Asks nginx to pass a stream on as it comes.
    "x-accel-buffering": "no",
  });
}

export function sendJson(response: ServerResponse, status: number, body: unknown): void {
  startResponse(response, status, "application/json").end(JSON.stringify(body));
}
