export { type FakeModel, type FakeModelOptions, startFakeModel } from "./fake-model.ts";
export type { FakeHandler, FakeMessage, FakeReply, FakeRequest, FakeTool, FakeToolCall } from "./types.ts";
