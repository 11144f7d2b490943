import type { IncomingMessage, ServerResponse } from "node:http";
import type { Logger } from "@clawgate/channel-kit";
import { isAsset, PageFiles, pageFileAt, sendText } from "@clawgate/channel-webchat/page-files";
import type { LiveGateway } from "../admin/context.ts";
import { bearerOf } from "../admin/owner-auth.ts";
import { sendJson } from "../http/respond.ts";
import { chatPaths, DASHBOARD_PATH } from "./paths.ts";

const PAGE_FOLDER = new URL(".", import.meta.resolve("#page"));

export interface SignedIn {
  token: string;
  /** The chat pages, relative to the dashboard. */
  chats: string[];
}

/** Serves the page, which is the same for everyone, and signs it in. All else comes from the admin API. */
export class Dashboard {
  private readonly page: PageFiles;

  constructor(
    private readonly gateway: LiveGateway,
    log: Logger,
  ) {
    this.page = new PageFiles(log, PAGE_FOLDER);
  }

  async handle(request: IncomingMessage, response: ServerResponse, path: string): Promise<void> {
    // The page finds its assets and the API by relative URLs, which need the final slash.
    if (`${path}/` === DASHBOARD_PATH)
      return sendText(response, 308, "Add a slash.", { location: `.${DASHBOARD_PATH}` });

    const name = path.slice(DASHBOARD_PATH.length);
    // A page whose script was refused would be blank. With its script, it shows why its sign-in is refused.
    const refusal = isAsset(name) ? undefined : this.gateway.config.guard.refusal(request);
    if (refusal) return sendText(response, 403, refusal);
    if (name === "sign-in") return this.signIn(request, response);
    if (name === "sign-out") return this.signOut(request, response);
    const file = pageFileAt(name);
    return file ? this.page.serve(file, request, response) : sendText(response, 404, "Nothing is here.");
  }

  /** The bearer is the code of a sign-in link, or the token that one was traded for. */
  private async signIn(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (request.method !== "POST") return sendText(response, 405, "Use POST.", { allow: "POST" });
    const { auth, channels } = this.gateway;
    const credential = bearerOf(request);
    const token = credential && (await auth.signIn(credential));
    if (!token) return sendText(response, 401, "Sign in with a new link from `openclaw dashboard`.");
    const chats = chatPaths(channels.statuses()).map((chat) => `..${chat}`);
    sendJson(response, 200, { token, chats } satisfies SignedIn);
  }

  private async signOut(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (request.method !== "POST") return sendText(response, 405, "Use POST.", { allow: "POST" });
    await this.gateway.auth.signOut(bearerOf(request) ?? "");
    sendJson(response, 200, {});
  }
}
