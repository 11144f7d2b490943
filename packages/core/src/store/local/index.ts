export { decodeUtf8 } from "./documents.ts";
export { createPrivateFolder, whenMissing, writePrivateFile } from "./files.ts";
export { Layout } from "./layout.ts";
export { openReader, openWriter } from "./open.ts";
export { refuseUpstreamFolder } from "./upstream.ts";
