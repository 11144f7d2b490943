import type { RouteExplanation } from "@clawgate/gateway/admin";
import type { Command } from "commander";
import { connect } from "../connect.ts";
import { examples, type Format, formatOption } from "../define.ts";
import { print, printJson } from "../output/print.ts";

interface Options {
  account?: string;
  group?: boolean;
  format: Format;
}

const ACCESS: Record<RouteExplanation["access"], string> = {
  admitted: "admitted",
  open: "admitted, under the rate limit",
  pairing: "needs your approval",
  refused: "refused",
};

export function route(parent: Command): void {
  parent
    .command("route")
    .description("Explain which agent and session a sender would get, and by which rule")
    .argument("<channel>", "such as telegram")
    .argument("<peer>", "a handle, an ID or a phone number")
    .option("--account <name>", "only this account")
    .option("--group", "the peer is a group")
    .addOption(formatOption())
    .addHelpText(
      "after",
      examples("route telegram @alice", 'route whatsapp "+86 138 0000 1111"', "route telegram -100123"),
    )
    .action(async (channel: string, peer: string, { format, ...options }: Options, command: Command) => {
      const { admin, explainRoute } = await connect(command);
      const routes = await admin.run(explainRoute, { channel, peer, ...options });
      await (format === "json" ? printJson(routes) : print(routes.map(routeText).join("\n\n")));
    });
}

function routeText({
  channel,
  account,
  agent,
  rule,
  session,
  known,
  access,
  accessRule,
  person,
}: RouteExplanation): string {
  const lines = [
    `Account: ${channel}:${account}`,
    `Agent:   ${agent}. ${rule}`,
    `Session: ${session}${known ? "" : " (they have not written yet, so the name may differ)"}`,
    `Access:  ${ACCESS[access]}. ${accessRule}`,
  ];
  return [...lines, ...(person ? [`Person:  ${person}`] : [])].join("\n");
}
