import { readFile } from "node:fs/promises";
import type { Media } from "../store.ts";
import { whenMissing, writePrivateFile } from "./files.ts";
import type { Layout } from "./layout.ts";

export function mediaFiles(layout: Layout): Media {
  return {
    save: (session, file, data) => writePrivateFile(layout.mediaFile(session, file), data),
    load: (session, file) => readFile(layout.mediaFile(session, file)).catch(whenMissing(undefined)),
  };
}
