import {
  type Attachment,
  AttachmentTooLarge,
  type DownloadOptions,
  readLimited,
} from "@clawgate/channel-kit";
import type { Account } from "./account.ts";
import { isFinalRefusal, unreachable } from "./bot-api.ts";

/** The most that Telegram lets a bot fetch. */
const MAX_FILE_BYTES = 20 * 1024 * 1024;
const DEADLINE_SECONDS = 300;

export async function download(
  account: Account,
  attachment: Attachment,
  { maxBytes, signal }: DownloadOptions,
): Promise<Uint8Array> {
  if (!attachment.reference) throw new Error("This kind of Telegram message has no file to download");
  const limit = Math.min(maxBytes, MAX_FILE_BYTES);
  if ((attachment.bytes ?? 0) > limit) throw new AttachmentTooLarge(limit);

  const file = await account.api
    .getFile({ file_id: attachment.reference }, signal)
    .catch((error: unknown) => {
      throw isFinalRefusal(error) && /file is too big/i.test(error.message)
        ? new AttachmentTooLarge(limit)
        : error;
    });
  if ((file.file_size ?? 0) > limit) throw new AttachmentTooLarge(limit);
  if (!file.file_path || file.file_path.startsWith("/")) {
    throw new Error("The Bot API server offers no download of this file. Run the server without --local");
  }
  return fetchFile(account, file.file_path, { maxBytes: limit, signal });
}

async function fetchFile(
  { config, fetch }: Account,
  path: string,
  { maxBytes, signal }: DownloadOptions,
): Promise<Uint8Array> {
  const deadline = new AbortController();
  const giveUp = (): void => deadline.abort(new Error(`it took more than ${DEADLINE_SECONDS} seconds`));
  const timer = setTimeout(giveUp, DEADLINE_SECONDS * 1000);
  const cancel = (): void => deadline.abort();
  signal.addEventListener("abort", cancel);
  try {
    signal.throwIfAborted();
    const url = `${config.apiRoot}/file/bot${config.botToken}/${path}`;
    const response = await fetch(url, { signal: deadline.signal });
    if (!response.ok || !response.body) throw new Error(`the answer was HTTP ${response.status}`);
    return await readLimited(response.body, maxBytes);
  } catch (error) {
    // This closes a body that was not read to its end.
    cancel();
    signal.throwIfAborted();
    throw error instanceof AttachmentTooLarge ? error : unreachable("a download", error, config.botToken);
  } finally {
    clearTimeout(timer);
    signal.removeEventListener("abort", cancel);
  }
}
