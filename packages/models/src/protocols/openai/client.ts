import { OpenAI } from "openai/client";
import type { Server } from "../../config/server.ts";
import { refuse, sdkHeaders, sdkOptions } from "../sdk-options.ts";

/** OpenAI's SDK, deaf to the environment. */
export class OpenAiClient extends OpenAI {
  constructor(server: Server) {
    super({
      ...sdkOptions(server),
      adminAPIKey: null,
      organization: null,
      project: null,
      webhookSecret: null,
    });
    // Set afterwards, since the constructor mixes in OPENAI_CUSTOM_HEADERS.
    this._options.defaultHeaders = sdkHeaders(server);
  }

  protected override makeStatusError = refuse;
}
