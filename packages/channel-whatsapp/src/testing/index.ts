export type { Delivery } from "./envelope.ts";
export { FakeWhatsApp, type SentMessage } from "./fake-whatsapp.ts";
export { loginEntries, seedLogin } from "./login.ts";
export type { FakeGroup, FakeUser } from "./users.ts";
