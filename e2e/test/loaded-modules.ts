const HOOKS =
  "export function load(url, context, next) { process._rawDebug(url); return next(url, context); }";
const REGISTER = `import { register } from "node:module"; register("data:text/javascript,${encodeURIComponent(HOOKS)}");`;

/** Node options that print the URL of each module to stderr as it loads. */
export const TRACE_MODULES = {
  nodeArgs: ["--import", `data:text/javascript,${encodeURIComponent(REGISTER)}`],
};
