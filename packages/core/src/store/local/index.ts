export { copyFolderState, syncTree } from "./copy-folder.ts";
export { decodeUtf8 } from "./documents.ts";
export { createPrivateFolder, whenMissing, writePrivateFile } from "./files.ts";
export { Layout } from "./layout.ts";
export { linesForwards } from "./lines.ts";
export { tryLock } from "./lock.ts";
export { openReader, openWriter } from "./open.ts";
export { refuseUpstreamFolder } from "./upstream.ts";
