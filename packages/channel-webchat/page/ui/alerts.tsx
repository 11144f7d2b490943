import type { VNode } from "preact";
import type { ChatState } from "../chat/client.ts";
import { Markdown } from "../markdown/markdown.tsx";
import { explain, useWording } from "../wording.ts";
import { Icon, IconButton } from "./icon.tsx";

export function Alerts({ chat, onDismissSignIn }: { chat: ChatState; onDismissSignIn(): void }): VNode {
  const wording = useWording();
  const { problem, signInAlert, pairing } = chat;
  return (
    <div class="alerts">
      {problem && (
        <div class="alert danger" role="alert">
          <Icon name="info" />
          <div>{explain(problem, wording)}</div>
        </div>
      )}
      {signInAlert && (
        <div class="alert" role="alert">
          <Icon name="info" />
          <Markdown text={wording.signIn[signInAlert]} />
          <IconButton class="small" icon="close" label={wording.close} onClick={onDismissSignIn} />
        </div>
      )}
      {pairing && (
        <div class="alert" role="alert">
          <Icon name="lock" />
          <div>
            <strong>{wording.pairingTitle}</strong>
            {pairing.notice && <Markdown text={pairing.notice} />}
            <div class="aside">
              <Markdown text={wording.pairingHint} />
            </div>
          </div>
        </div>
      )}
    </div>
  );
}
