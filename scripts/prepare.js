// npm runs this for `npm pack`, and for an install from git. pnpm runs it after every install, and needs none of it.
import { lstatSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { buildRelease } from "./build-release.js";

const root = dirname(import.meta.dirname);
const { env } = process;

const isPnpm = basename(env.npm_execpath ?? "").startsWith("pnpm");
// For an install from git, npm runs this twice: from a nested `npm install` in its clone, and then to pack the clone.
const isNestedInstall = env._PACOTE_NO_PREPARE_ !== undefined;

if (!isPnpm && !isNestedInstall) {
  if (basename(root).startsWith("git-clone")) removeLinkToClone();
  buildRelease(root);
}

/**
 * Before npm 12, the nested install inherits `--global`, and replaces the folder that is being installed with a link
 * to the temporary clone. The package would be unpacked through that link, and deleted with the clone.
 *
 * The dependencies would go the same way, were they unpacked meanwhile. `bundleDependencies` in package.json prevents
 * that, because npm finishes a package that has any before it starts on the others.
 * @returns {void}
 */
function removeLinkToClone() {
  const lib = process.platform === "win32" ? "" : "lib";
  const installed = join(env.npm_config_global_prefix ?? "", lib, "node_modules", env.npm_package_name ?? "");
  const isLink = lstatSync(installed, { throwIfNoEntry: false })?.isSymbolicLink();
  if (env.npm_config_global !== "true" || !isLink || realpathSync(installed) !== root) return;
  unlinkSync(installed);
  mkdirSync(installed);
}
