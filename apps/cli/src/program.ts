import { createRequire } from "node:module";
import { Command } from "commander";
import { channelsLogin } from "./commands/channels/login.ts";
import { channelsLogout } from "./commands/channels/logout.ts";
import { channelsStatus } from "./commands/channels/status.ts";
import { completion } from "./commands/completion.ts";
import { dashboard } from "./commands/dashboard.ts";
import { doctor } from "./commands/doctor.ts";
import { gateway } from "./commands/gateway.ts";
import { importFolder } from "./commands/import.ts";
import { onboard } from "./commands/onboard.ts";
import { pairingApprove } from "./commands/pairing/approve.ts";
import { pairingList } from "./commands/pairing/list.ts";
import { pairingRevoke } from "./commands/pairing/revoke.ts";
import { peopleLink } from "./commands/people/link.ts";
import { peopleList } from "./commands/people/list.ts";
import { peopleUnlink } from "./commands/people/unlink.ts";
import { sessionsCompact } from "./commands/sessions/compact.ts";
import { sessionsContext } from "./commands/sessions/context.ts";
import { sessionsHistory } from "./commands/sessions/history.ts";
import { sessionsList } from "./commands/sessions/list.ts";
import { sessionsPrune } from "./commands/sessions/prune.ts";
import { sessionsStats } from "./commands/sessions/stats.ts";
import { examples, group, type Register } from "./define.ts";

// A command's file imports nothing heavy until its action runs, so that `--help` stays instant.
const COMMANDS: readonly Register[] = [
  onboard,
  gateway,
  dashboard,
  group("sessions", "List, read and prune conversations", [
    sessionsList,
    sessionsHistory,
    sessionsStats,
    sessionsPrune,
    sessionsContext,
    sessionsCompact,
  ]),
  group("pairing", "Decide who may talk to the agent", [pairingList, pairingApprove, pairingRevoke]),
  group("people", "Say which contacts are one person, and so share a memory", [
    peopleList,
    peopleLink,
    peopleUnlink,
  ]),
  group("channels", "Link accounts, and see how they are doing", [
    channelsStatus,
    channelsLogin,
    channelsLogout,
  ]),
  doctor,
  importFolder,
  completion,
];

export function createProgram(): Command {
  const { version } = createRequire(import.meta.url)("../package.json") as { version: string };
  const program = new Command("openclaw")
    .description("Runs and administers Clawgate, a gateway between an AI agent and your chats.")
    .version(version)
    .option(
      "--state-dir <folder>",
      "where everything is stored (default: $OPENCLAW_STATE_DIR or ~/.openclaw)",
    )
    .configureHelp({ showGlobalOptions: true })
    .showHelpAfterError("(add --help for usage and examples)")
    .exitOverride()
    .addHelpText(
      "after",
      examples(
        "gateway",
        "sessions list",
        "sessions history --limit 20",
        "sessions prune --older-than 30d --dry-run",
      ),
    );
  for (const register of COMMANDS) register(program);
  return program;
}
