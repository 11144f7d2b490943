import { writeOperation } from "@clawgate/core/admin";
import { z } from "zod";
import { type AdminContext, type LiveGateway, requireGateway } from "./context.ts";

export const createSignInLink = writeOperation({
  name: "owner.createSignInLink",
  input: z.strictObject({ signOutOthers: z.boolean().default(false) }),
  async run(context: AdminContext, { signOutOthers }): Promise<{ link: string }> {
    const gateway = requireGateway(context);
    if (signOutOthers) await gateway.auth.signOutEverywhere();
    return { link: await signInLink(gateway) };
  },
});

/** To the chat page, which links to the dashboard, or to the dashboard where WebChat is off. */
export async function signInLink({ url, auth, channels }: LiveGateway): Promise<string> {
  const accounts = channels
    .statuses()
    .flatMap(({ channel, account }) => (channel === "webchat" ? [account] : []));
  const [folder = "dashboard"] = accounts;
  const page = accounts.includes("default") ? "/" : `/${encodeURIComponent(folder)}/`;
  // A fragment is sent to no server, so the code is in no access log.
  return `${url}${page}#signin=${await auth.createSignInCode()}`;
}
