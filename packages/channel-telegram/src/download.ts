import { type Attachment, AttachmentTooLarge, type DownloadOptions } from "@clawgate/channel-kit";
import { downloadFile } from "@clawgate/channel-kit/net";
import type { Account } from "./account.ts";
import { isFinalRefusal, unreachable } from "./bot-api.ts";

/** The most that Telegram lets a bot fetch. */
const MAX_FILE_BYTES = 20 * 1024 * 1024;

export async function download(
  { api, config, fetch }: Account,
  attachment: Attachment,
  { maxBytes, signal }: DownloadOptions,
): Promise<Uint8Array> {
  if (!attachment.reference) throw new Error("This kind of Telegram message has no file to download");
  const limit = Math.min(maxBytes, MAX_FILE_BYTES);
  if ((attachment.bytes ?? 0) > limit) throw new AttachmentTooLarge(limit);

  const file = await api.getFile({ file_id: attachment.reference }, signal).catch((error: unknown) => {
    throw isFinalRefusal(error) && /file is too big/i.test(error.message)
      ? new AttachmentTooLarge(limit)
      : error;
  });
  if ((file.file_size ?? 0) > limit) throw new AttachmentTooLarge(limit);
  if (!file.file_path || file.file_path.startsWith("/")) {
    throw new Error("The Bot API server offers no download of this file. Run the server without --local");
  }
  const url = `${config.apiRoot}/file/bot${config.botToken}/${file.file_path}`;
  return downloadFile(fetch, url, { maxBytes: limit, signal }).catch((error: unknown) => {
    signal.throwIfAborted();
    throw error instanceof AttachmentTooLarge ? error : unreachable("a download", error, config.botToken);
  });
}
