import type { ChannelHost, LoginPrompts } from "@clawgate/channel-kit";
import { type AuthenticationCreds, initAuthCreds } from "@whiskeysockets/baileys";
import { loginEntry, storedAuth, unstoredAuth } from "./auth.ts";
import { explainClose, loginAdvice, statusCodeOf } from "./close-reasons.ts";
import type { WhatsAppConfig } from "./config.ts";
import { type Connection, connect } from "./connection.ts";

const TIMED_OUT = 408;

/** Links a number. An earlier login is replaced only once the phone has accepted the new one. */
export async function login(
  config: WhatsAppConfig,
  host: ChannelHost,
  prompts: LoginPrompts,
  signal: AbortSignal,
): Promise<void> {
  const creds = await pair(config, host, prompts, signal);
  await host.state.clear();
  await host.state.set(loginEntry(creds));

  // The phone counts the device as linked once it has signed in and uploaded its keys.
  const signedIn = new Error("Signed in");
  const auth = storedAuth(creds, host);
  const reason = await connect({ config, auth, log: host.log, signal, onOpen: ({ end }) => end(signedIn) });
  auth.failed.throwIfAborted();
  if (reason === signedIn) return;
  signal.throwIfAborted();
  const { message } = explainClose(reason, host.account);
  throw new Error(`The phone accepted the link, which is saved, but the first sign-in failed. ${message}`);
}

async function pair(
  config: WhatsAppConfig,
  host: ChannelHost,
  prompts: LoginPrompts,
  signal: AbortSignal,
): Promise<AuthenticationCreds> {
  const phone = prompts.phoneNumber === undefined ? undefined : phoneDigits(prompts.phoneNumber);
  const creds = initAuthCreds();
  let wasOffered = false;

  async function offer(qrCode: string, { socket }: Connection): Promise<void> {
    const isFirst = !wasOffered;
    wasOffered = true;
    if (!phone) prompts.showQrCode(qrCode);
    else if (isFirst)
      prompts.showPairingCode((await socket.requestPairingCode(phone)).replace(/^..../, "$&-"));
  }

  const reason = await connect({
    config,
    auth: unstoredAuth(creds),
    log: host.log,
    signal,
    onQrCode: (qrCode, connection) => void offer(qrCode, connection).catch(connection.end),
  });
  // The phone's signature on this device is what makes a login, however the connection then ended.
  if (creds.account) return creds;
  signal.throwIfAborted();
  if (wasOffered && statusCodeOf(reason) === TIMED_OUT) {
    throw new Error(`The code expired before a phone used it. ${loginAdvice(host.account)}`);
  }
  throw explainClose(reason, host.account);
}

function phoneDigits(phoneNumber: string): string {
  const digits = phoneNumber.normalize("NFKC").replace(/^\s*(\+|00)|[\s().-]/g, "");
  if (/^[1-9]\d{6,14}$/.test(digits)) return digits;
  throw new Error("Give the phone number with its country code, such as +86 138 0000 1111");
}
