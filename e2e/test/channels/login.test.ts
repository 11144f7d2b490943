import { once } from "node:events";
import jsQR from "jsqr";
import { expect, test } from "vitest";
import type { Installation } from "../../src/index.ts";
import { install } from "../setup.ts";
import { fakeWhatsApp } from "../whatsapp.ts";

const SCALE = 4;

/** Reads the code as a camera would: the blocks are light, and each character is two modules high. */
function scan(screen: string) {
  const lines = screen.split("\n").filter((line) => /^[█▀▄ ]{20,}$/.test(line));
  const rows = lines.flatMap((line) =>
    ["█▀", "█▄"].map((lit) => [...line].map((block) => (lit.includes(block) ? 255 : 0))),
  );
  const scaled = rows.flatMap((row) =>
    Array(SCALE).fill(row.flatMap((value) => Array(SCALE * 4).fill(value))),
  );
  return jsQR.default(Uint8ClampedArray.from(scaled.flat()), (rows[0]?.length ?? 0) * SCALE, scaled.length)
    ?.data;
}

function startLogin(home: Installation, ...flags: string[]) {
  const child = home.spawn(["channels", "login", "whatsapp", ...flags]);
  const login = { child, stdout: "", exit: once(child, "close").then(([code]) => code) };
  child.stdout?.setEncoding("utf8").on("data", (text) => {
    login.stdout += text;
  });
  return login;
}

async function unlinked() {
  const [home, whatsapp] = [install(), await fakeWhatsApp()];
  home.configure({ channels: { whatsapp: { phone: { socketUrl: whatsapp.socketUrl } } } });
  return { home, whatsapp };
}

test("the QR code in the terminal links the number, and the next gateway uses the login", async () => {
  const { home, whatsapp } = await unlinked();
  const login = startLogin(home);
  await expect.poll(() => login.stdout.length > 0 && scan(login.stdout)).toBeTruthy();
  whatsapp.pairing?.scan(scan(login.stdout) ?? "");
  expect(await login.exit).toBe(0);
  expect(login.stdout).toContain("Linked whatsapp:phone.");

  await home.start();
  await whatsapp.deliver("/stop", { from: whatsapp.owner });
  await expect.poll(() => whatsapp.received(whatsapp.owner)).toEqual(["Stopped."]);
});

test("a pairing code links it through a running gateway, with no restart, and logout erases the login", async () => {
  const { home, whatsapp } = await unlinked();
  await home.start();
  const login = startLogin(home, "--phone", "+1 555 000 0000");
  await expect.poll(() => whatsapp.pairing?.isWaitingForCode && login.stdout).toMatch(/^\w{4}-\w{4}\n/);
  await whatsapp.pairing?.enterCode(login.stdout.trim());
  expect(await login.exit).toBe(0);

  await whatsapp.deliver("/stop", { from: whatsapp.owner });
  await expect.poll(() => whatsapp.received(whatsapp.owner)).toEqual(["Stopped."]);
  expect(home.filesContaining("noiseKey")).not.toEqual([]);
  await home.run("channels", "logout", "whatsapp");
  expect(home.filesContaining("noiseKey")).toEqual([]);
  await expect.poll(() => home.run("channels", "status")).toContain("No WhatsApp number is linked");
});

test("a login that is abandoned with Ctrl-C frees the account for the next", async () => {
  const { home } = await unlinked();
  await home.start();
  const login = startLogin(home);
  await expect.poll(() => login.stdout).toContain("█");
  expect((await home.cli(["channels", "login", "whatsapp"])).stderr).toContain("under way already");
  login.child.kill("SIGINT");
  await expect.poll(() => home.run("channels", "status")).toContain("No WhatsApp number is linked");
});

test.each([
  [["webchat"], "needs no login"],
  [["whatsap"], 'Did you mean "whatsapp"?'],
  [["whatsapp", "--phone", "123"], "country code"],
])("login %j says: %s", async (args, advice) => {
  const { home } = await unlinked();
  expect(await home.cli(["channels", "login", ...args])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(advice),
  });
});
