import { writeOperation } from "@clawgate/core/admin";
import { z } from "zod";
import { type AdminContext, requireGateway } from "./context.ts";

export const createSignInLink = writeOperation({
  name: "owner.createSignInLink",
  input: z.strictObject({ signOutOthers: z.boolean().default(false) }),
  async run(context: AdminContext, { signOutOthers }): Promise<{ link: string }> {
    const { url, auth, channels } = requireGateway(context);
    if (signOutOthers) await auth.signOutEverywhere();
    const accounts = channels
      .statuses()
      .flatMap(({ channel, account }) => (channel === "webchat" ? [account] : []));
    const [account = "default"] = accounts.includes("default") ? [] : accounts;
    const page = account === "default" ? "/" : `/${encodeURIComponent(account)}/`;
    // A fragment is sent to no server, so the code is in no access log.
    return { link: `${url}${page}#signin=${await auth.createSignInCode()}` };
  },
});
