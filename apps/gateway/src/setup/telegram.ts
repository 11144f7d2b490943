import { errorMessage } from "@clawgate/channel-kit";
import type * as Telegram from "@clawgate/channel-telegram";
import { type Call, OperatorError } from "@clawgate/core/admin";
import type { AdminContext } from "../admin/context.ts";
import { loadPlugin, locate } from "../channels/plugins.ts";
import type { ConfigEdit } from "../config/edit.ts";
import { check } from "../config/problems.ts";
import type { Config } from "../config/schema.ts";
import { Draft, expandEntered, refusal, refuse, refuseFromBrowser } from "./draft.ts";
import type { ConnectedBot, EnteredTelegram } from "./inputs.ts";

const PACKAGE = "@clawgate/channel-telegram";
const MAX_ACCOUNT_CHARS = 24;

export async function connect(
  context: AdminContext,
  { account: chosen, ...entered }: EnteredTelegram,
  call: Call,
): Promise<ConnectedBot> {
  refuseFromBrowser({ apiRoot: entered.apiRoot, proxy: entered.proxy }, call);
  const given = expandEntered(entered, context, call);
  refuse((await loadPlugin(context.folder, PACKAGE)).problems ?? []);
  const telegram: typeof Telegram = await import(await locate(context.folder, PACKAGE));

  const draft = new Draft(context);
  const { config, unset } = draft.before;
  const holder = accountOfBot(config, given.botToken);
  if (chosen !== undefined && holder !== undefined && holder !== chosen) {
    throw new OperatorError(
      `That bot is the account "${holder}" already, and a bot can be polled only once.`,
    );
  }
  const known = chosen ?? holder;
  // Without its relay or proxy, the token would go to a place that the config does not name.
  refuse(unset.filter(({ path }) => path[1] === "telegram" && path[2] === known && path[3] !== "botToken"));
  const stored = known === undefined ? undefined : config.channels.telegram?.[known];
  const checked = check(telegram.configSchema, {
    botToken: given.botToken,
    apiRoot: given.apiRoot ?? stored?.apiRoot,
    proxy: given.proxy ?? stored?.proxy,
  });
  if (checked.problems) throw refusal(checked.problems);

  const bot = await telegram.identifyBot(checked.value, call.signal).catch((error: unknown) => {
    const advice = /with 40[14]/.test(errorMessage(error))
      ? "Get the bot's current token from @BotFather."
      : "Check the network. Where Telegram is blocked, give a proxy.";
    throw new OperatorError(`The test call failed, so nothing was saved.\n${errorMessage(error)}\n${advice}`);
  });
  const account = known ?? newAccountName(config, bot);
  const path = ["channels", "telegram", account];
  const changed = Object.entries(entered).filter(
    ([key, value]) => value !== undefined && value !== stored?.[key],
  );
  const edits = changed.map(([key, value]): ConfigEdit => [[...path, key], value]);
  if (stored?.enabled === false) edits.push([[...path, "enabled"], undefined]);
  draft.edit(stored ? edits : [[path, entered]]);
  await draft.save();
  return { account, username: bot.username };
}

/** A token starts with the bot's ID, which stays when the token is replaced. */
function accountOfBot({ channels }: Config, token: string): string | undefined {
  const [id] = token.trim().split(":");
  const accounts = Object.entries(channels.telegram ?? {});
  return accounts.find(([, { botToken }]) => String(botToken).trim().startsWith(`${id}:`))?.[0];
}

function newAccountName({ channels }: Config, { id, username }: { id: number; username: string }): string {
  const name = username.toLowerCase().slice(0, MAX_ACCOUNT_CHARS);
  const isTaken = Object.keys(channels.telegram ?? {}).some((taken) => taken.toLowerCase() === name);
  return isTaken ? `bot${id}` : name;
}
