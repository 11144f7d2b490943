/** The account cannot work until the operator acts, so the message says what to do. */
export class ChannelStopped extends Error {
  override readonly name = "ChannelStopped";
}

/** The platform will never take this message, as when the user has blocked the bot. */
export class SendRefused extends Error {
  override readonly name = "SendRefused";
}

/** The platform asked for a pause before the next attempt. */
export class SendLater extends Error {
  override readonly name = "SendLater";

  constructor(readonly waitMs: number) {
    super(`The platform asked for a wait of ${Math.ceil(waitMs / 1000)} s`);
  }
}

export class AttachmentTooLarge extends Error {
  override readonly name = "AttachmentTooLarge";

  constructor(readonly maxBytes: number) {
    super(`The attachment is larger than ${maxBytes} bytes`);
  }
}

export function errorMessage(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
