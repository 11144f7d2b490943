// The copy of zod that the built packages share, with its messages in English only. See rolldown.config.js.
export * from "zod";
