import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { ChatState } from "../chat/client.ts";
import { useWording } from "../wording.ts";
import { useMediaQuery, useStored } from "./hooks.ts";
import { IconButton } from "./icon.tsx";

interface HeaderProps {
  chat: ChatState;
  showsSessionButtons: boolean;
  onOpenSessions(): void;
  onNewChat(): void;
  onSwitchLanguage(): void;
}

export function Header({ chat, showsSessionButtons, ...actions }: HeaderProps): VNode {
  const wording = useWording();
  const session = chat.sessions.find(({ id }) => id === chat.timeline.session);
  return (
    <header class="header">
      {showsSessionButtons && (
        <IconButton icon="menu" label={wording.chats} onClick={actions.onOpenSessions} />
      )}
      <h1>{session?.title || (session ? wording.newChat : chat.profile?.title)}</h1>
      <div role="status">
        {chat.status !== "online" && <span class="offline">{wording.status[chat.status]}</span>}
      </div>
      <button
        type="button"
        class="icon-button language"
        title={wording.switchLanguage}
        onClick={actions.onSwitchLanguage}
      >
        {wording.otherLanguage}
      </button>
      <ThemeButton />
      {showsSessionButtons && (
        <IconButton
          icon="plus"
          label={wording.newChat}
          disabled={chat.status !== "online"}
          onClick={actions.onNewChat}
        />
      )}
    </header>
  );
}

/** Switching back to the system's theme follows the system again. */
function ThemeButton(): VNode {
  const wording = useWording();
  const [chosen, choose] = useStored("localStorage", "clawgate.theme");
  const system = useMediaQuery("(prefers-color-scheme: dark)") ? "dark" : "light";
  const other = (chosen || system) === "dark" ? "light" : "dark";
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = chosen;
  }, [chosen]);

  return (
    <IconButton
      icon={other === "dark" ? "moon" : "sun"}
      label={other === "dark" ? wording.useDark : wording.useLight}
      onClick={() => choose(other === system ? "" : other)}
    />
  );
}
