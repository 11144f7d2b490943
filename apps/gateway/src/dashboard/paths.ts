import type { Account } from "@clawgate/core";

export const DASHBOARD_PATH = "/dashboard/";

/** Where this server has a chat page, the default account's first. */
export function chatPaths(accounts: readonly Account[]): string[] {
  return accounts
    .filter(({ channel }) => channel === "webchat")
    .map(({ account }) => (account === "default" ? "/" : `/${encodeURIComponent(account)}/`))
    .sort((a, b) => Number(b === "/") - Number(a === "/"));
}
