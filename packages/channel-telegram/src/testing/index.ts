export type { FakeChat, FakeGroup, FakeUser, MessageFields, SentMessage } from "./chats.ts";
export type { Failure, FailureOptions } from "./failures.ts";
export { type ApiCall, type FakeTelegram, type FakeTelegramOptions, startFakeTelegram } from "./server.ts";
