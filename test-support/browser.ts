import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];
const ADVICE =
  "Install Chromium (on Debian: apt-get install chromium), or set CHROME_PATH to a Chrome or Chromium program.";

/** Keep Chromium from calling home, so that tests use loopback only. */
const OFFLINE_FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--no-proxy-server",
];

function findBrowser(): string | undefined {
  if (process.env.CHROME_PATH) return process.env.CHROME_PATH;
  const folders = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  return NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/**
 * For `describe.skipIf(skipBrowserTests())`. Under `CI=true` nothing is skipped, so that a missing browser
 * fails in `launchBrowser`.
 */
export function skipBrowserTests(): boolean {
  if (findBrowser() || process.env.CI === "true") return false;
  // Vitest does not show the console of a file whose tests are all skipped.
  process.stderr.write(`Skipping browser tests, since no browser was found. ${ADVICE}\n`);
  return true;
}

export async function launchBrowser(): Promise<Browser> {
  const executablePath = findBrowser();
  if (!executablePath) throw new Error(`No browser was found. ${ADVICE}`);
  return chromium.launch({ executablePath, args: OFFLINE_FLAGS });
}
