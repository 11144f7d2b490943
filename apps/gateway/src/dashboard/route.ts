import { errorMessage, type Logger } from "@clawgate/channel-kit";
import type { LiveGateway } from "../admin/context.ts";
import type { Routes } from "../http/server.ts";
import type { Dashboard } from "./dashboard.ts";
import { DASHBOARD_PATH } from "./paths.ts";

/** The rest is loaded by the first request, so that a gateway whose dashboard nobody opens pays nothing for it. */
export function dashboardRoute(gateway: LiveGateway, log: Logger): Routes["handleRequest"] {
  let loaded: Promise<Dashboard> | undefined;
  return (request, response, path) => {
    if (!`${path}/`.startsWith(DASHBOARD_PATH)) return false;
    loaded ??= import("./dashboard.ts").then(({ Dashboard }) => new Dashboard(gateway, log));
    loaded
      .then((dashboard) => dashboard.handle(request, response, path))
      .catch((error: unknown) => {
        log.error({ problem: errorMessage(error) }, "Could not serve the dashboard");
        response.destroy();
      });
    return true;
  };
}
