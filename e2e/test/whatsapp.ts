import { FakeWhatsApp } from "@clawgate/channel-whatsapp/testing";
import { expect, onTestFinished } from "vitest";
import { type Installation, withChannelState } from "../src/index.ts";

export const ALICE = { phone: "8613800001111", lid: "100000000001", name: "Alice" };
export const BOB = { phone: "8613900002222", lid: "100000000002", name: "Bob" };

/** The test fails if the account does anything that WhatsApp would not take. */
export async function fakeWhatsApp() {
  const whatsapp = await FakeWhatsApp.start();
  onTestFinished(async () => {
    await whatsapp.close();
    expect(whatsapp.faults).toEqual([]);
  });
  return whatsapp;
}

/** A fake that the account `phone` of this installation is linked to. */
export async function linkWhatsApp(home: Installation) {
  const whatsapp = await fakeWhatsApp();
  await withChannelState(home, { channel: "whatsapp", account: "phone" }, (state) =>
    whatsapp.seedLogin(state),
  );
  return whatsapp;
}
