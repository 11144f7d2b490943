import { z } from "zod";
import type { Server } from "../../config/server.ts";
import { parseEvent } from "../event-stream.ts";
import { OpenAiClient } from "./client.ts";

export interface Audio {
  data: Uint8Array;
  mediaType: string;
}

export type Upload = (audio: Audio, signal: AbortSignal) => Promise<string>;

const transcriptSchema = z.object({ text: z.string() });

/** Servers tell the format by the file name. These are the media types whose subtype is not the extension. */
const EXTENSIONS = new Map([
  ["mpeg", "mp3"],
  ["mp4", "m4a"],
  ["opus", "ogg"],
  ["wave", "wav"],
]);

export function createUpload(server: Server, model: string, language: string | undefined): Upload {
  const client = new OpenAiClient(server);
  return async ({ data, mediaType }, signal) => {
    const subtype = /\/(?:x-)?(\w+)/.exec(mediaType.toLowerCase())?.[1] ?? "ogg";
    const file = new File([data], `audio.${EXTENSIONS.get(subtype) ?? subtype}`, { type: mediaType });
    const response = await client.audio.transcriptions
      .create({ file, model, language }, { signal })
      .asResponse();
    return parseEvent(transcriptSchema, await response.text()).text.trim();
  };
}
