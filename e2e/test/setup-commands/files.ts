import { readFileSync } from "node:fs";
import type { Installation } from "../../src/index.ts";

export function configText(home: Installation) {
  return readFileSync(home.path("openclaw.json"), "utf8");
}

/** The config's way to name an environment variable. */
export function reference(name: string) {
  return `\${${name}}`;
}
