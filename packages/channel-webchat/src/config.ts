import { z } from "zod";

export const configSchema = z.strictObject({
  /** The name at the top of the page. */
  title: z.string().trim().min(1).max(60).default("Clawgate"),
  maxSockets: z.int().positive().default(10_000),
  /** Where the same server has the owner's dashboard, such as `/dashboard/`. The page then links to it. */
  dashboardPath: z
    .string()
    .regex(/^(\.?\/)?[\w-][\w/-]*$/, 'Write a path on this server, such as "/dashboard/"')
    .optional(),
});

export type WebChatConfig = z.output<typeof configSchema>;
export type WebChatConfigInput = z.input<typeof configSchema>;
