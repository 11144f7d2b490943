export { openclawArguments } from "./command.ts";
export { execute } from "./execute.ts";
