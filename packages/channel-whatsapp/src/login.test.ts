import type { LoginPrompts } from "@clawgate/channel-kit";
import { expect, test, vi } from "vitest";
import { alice, linked, unlinked } from "../test/harness.ts";

function prompts(phoneNumber?: string) {
  return {
    phoneNumber,
    showQrCode: vi.fn<LoginPrompts["showQrCode"]>(),
    showPairingCode: vi.fn<LoginPrompts["showPairingCode"]>(),
  };
}

test("a QR code links the number, and a message that comes meanwhile waits for run", async () => {
  const { fake, host, create, connect, heard } = await unlinked();
  const screen = prompts();
  screen.showQrCode.mockImplementation((code) => fake.pairing?.scan(code));
  await fake.deliver("Early", { from: alice });
  await create().login?.(screen, new AbortController().signal);

  expect(screen.showQrCode).toHaveBeenCalledOnce();
  expect([fake.connections.length, host.offered.length, fake.undelivered]).toEqual([2, 0, 1]);
  await connect();
  expect(await heard()).toEqual(["Early"]);
});

test("a pairing code links the number, and replaces an earlier login with all its keys", async () => {
  const { fake, host, create, connect, hear } = await linked();
  await host.state.set({ "key:session:old": "{}" });
  const screen = prompts("+1 (555) 000-0000");
  const login = create().login?.(screen, new AbortController().signal);
  await expect.poll(() => fake.pairing?.isWaitingForCode && screen.showPairingCode.mock.calls.length).toBe(1);
  const code = screen.showPairingCode.mock.lastCall?.[0] ?? "";
  expect(code).toMatch(/^\w{4}-\w{4}$/);
  await fake.pairing?.enterCode(code);
  await login;

  expect(screen.showQrCode).not.toHaveBeenCalled();
  expect(await host.state.get("key:session:old")).toBeUndefined();
  await connect();
  expect((await hear("Hello", { from: fake.owner })).sender.isOwner).toBe(true);
});

test.each([
  ["is cancelled", /aborted/],
  ["expires", /expired.*channels login/],
])("a login that %s leaves the earlier one as it was", async (ending, error) => {
  const { fake, host, create } = await linked();
  const before = await host.state.get("login");
  const cancel = new AbortController();
  const screen = prompts();
  screen.showQrCode.mockImplementation(() => (ending === "expires" ? fake.closeWith(408) : cancel.abort()));
  await expect(create().login?.(screen, cancel.signal)).rejects.toThrow(error);
  expect(await host.state.get("login")).toBe(before);
});

test("a number without its country code is refused before connecting", async () => {
  const { fake, create } = await unlinked();
  await expect(create().login?.(prompts("0138 0000"), new AbortController().signal)).rejects.toThrow(
    "country code",
  );
  expect(fake.connections).toEqual([]);
});
