import { expect, it } from "vitest";
import { recordingLog } from "../test/helpers.ts";
import { rawServer } from "../test/raw-server.ts";
import { createTranscriber, type TranscriptionConfig } from "./index.ts";

function transcribe(config: TranscriptionConfig, signal = new AbortController().signal) {
  const audio = { data: Buffer.from("OggS-sound"), mediaType: "audio/ogg; codecs=opus" };
  return createTranscriber(config, { env: {}, log: recordingLog() }).transcribe(audio, signal);
}

it("uploads the audio under a name that shows its format, again after a passing failure", async () => {
  const server = await rawServer((response) =>
    response.writeHead(server.requests.length === 1 ? 503 : 200).end('{"text":"hello"}'),
  );
  expect(await transcribe({ baseUrl: server.url, language: "zh" })).toBe("hello");
  expect(server.requests[1]?.headers["content-type"]).toMatch(/^multipart\/form-data; boundary=/);
  expect(server.requests[1]?.raw).toMatch(/filename="audio\.ogg".*OggS-sound.*whisper-1.*zh/s);
});

it("gives up on a server that hangs, and stops at once when aborted", async () => {
  const { url } = await rawServer(() => {});
  await expect(transcribe({ baseUrl: url, timeoutMs: 50 })).rejects.toMatchObject({ failure: "timeout" });
  await expect(transcribe({ baseUrl: url }, AbortSignal.abort("stop"))).rejects.toBe("stop");
});

it("sends nothing to a vendor that the config does not name", async () => {
  await expect(transcribe({})).rejects.toThrow("transcription.provider");
});
