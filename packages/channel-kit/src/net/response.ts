import type { IncomingHttpHeaders, IncomingMessage } from "node:http";

/** For a body that is read whole. The largest that we expect is a 20 MB download. */
const MAX_BODY_BYTES = 64 * 1024 * 1024;

/** The part of `Response` that API clients use, without web streams. */
export class LeanResponse {
  readonly status: number;
  readonly statusText: string;
  readonly ok: boolean;
  readonly headers: LeanHeaders;

  constructor(
    readonly url: string,
    /** A Node stream: read it with `for await`. */
    readonly body: IncomingMessage,
  ) {
    this.status = body.statusCode ?? 0;
    this.statusText = body.statusMessage ?? "";
    this.ok = this.status >= 200 && this.status < 300;
    this.headers = new LeanHeaders(body.headers);
  }

  async text(): Promise<string> {
    return (await this.#read()).toString();
  }

  async json(): Promise<unknown> {
    return JSON.parse(await this.text());
  }

  async arrayBuffer(): Promise<ArrayBuffer> {
    return new Uint8Array(await this.#read()).buffer;
  }

  async #read(): Promise<Buffer> {
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of this.body as AsyncIterable<Buffer>) {
      size += chunk.length;
      if (size > MAX_BODY_BYTES) throw new Error(`The response is larger than ${MAX_BODY_BYTES} bytes`);
      chunks.push(chunk);
    }
    return Buffer.concat(chunks, size);
  }
}

class LeanHeaders {
  readonly #values: IncomingHttpHeaders;

  constructor(values: IncomingHttpHeaders) {
    this.#values = values;
  }

  get(name: string): string | null {
    return this.#values[name.toLowerCase()]?.toString() ?? null;
  }

  has(name: string): boolean {
    return this.get(name) !== null;
  }

  entries(): Iterator<[string, string]> & Iterable<[string, string]> {
    return Object.entries(this.#values)
      .map(([name, value]): [string, string] => [name, String(value)])
      .values();
  }

  [Symbol.iterator](): Iterator<[string, string]> {
    return this.entries();
  }
}
