import type { Attachment } from "@clawgate/channel-kit";
import type { Document, Message } from "grammy/types";
import { fullName } from "./parties.ts";
import { richMessageText } from "./rich-message.ts";

export interface Content {
  text: string;
  attachment?: Attachment;
  /** Unlike the attachment's reference, this is the same each time that Telegram describes the file. */
  fileIdentity?: string;
}

const IMAGE_TYPES = /^image\/(jpeg|png|webp|gif)$/;

/** What a message says, in the forms that a model can read. */
export function contentOf(message: Message): Content {
  const text = writtenText(message);
  if (message.text !== undefined) return { text };

  const description = describe(message);
  if (description) return { text: description };

  const [kind, file, usualType] = fileOf(message);
  const attachment: Attachment = {
    kind,
    reference: file?.file_id ?? "",
    name: file?.file_name,
    mediaType: file?.mime_type ?? usualType,
    bytes: file?.file_size,
  };
  return { text, attachment, fileIdentity: file?.file_unique_id };
}

/** The text or caption, with the targets of its links written out. */
function writtenText(message: Message): string {
  const source = message.text ?? message.caption ?? "";
  let text = "";
  let copied = 0;
  for (const entity of message.entities ?? message.caption_entities ?? []) {
    if (entity.type !== "text_link") continue;
    const end = entity.offset + entity.length;
    text += `${source.slice(copied, end)} (${entity.url})`;
    copied = end;
  }
  return text + source.slice(copied);
}

function describe({ sticker, location, venue, contact, dice, rich_message }: Message): string | undefined {
  if (sticker) return sticker.emoji;
  if (location) {
    const place = venue ? `${venue.title}, ${venue.address}, ` : "";
    return `[Location: ${place}${location.latitude}, ${location.longitude}]`;
  }
  if (contact) return `[Contact: ${fullName(contact)}, ${contact.phone_number}]`;
  if (dice) return `[Dice: ${dice.emoji} ${dice.value}]`;
  return rich_message && richMessageText(rich_message.blocks).trim();
}

function fileOf(message: Message): [kind: Attachment["kind"], file?: Document, usualType?: string] {
  const largestPhoto = (message.photo ?? message.live_photo?.photo)?.at(-1);
  if (largestPhoto) return ["image", largestPhoto, "image/jpeg"];
  if (message.voice) return ["audio", message.voice, "audio/ogg"];
  if (message.audio) return ["audio", message.audio];
  // An animation fills in `document` too.
  if (message.document && !message.animation) return [documentKind(message.document), message.document];
  return ["other", message.animation ?? message.video ?? message.video_note ?? message.sticker];
}

/** Photos and recordings that are sent "as a file" come as documents. */
function documentKind({ mime_type = "" }: Document): Attachment["kind"] {
  if (IMAGE_TYPES.test(mime_type)) return "image";
  return mime_type.startsWith("audio/") ? "audio" : "document";
}
