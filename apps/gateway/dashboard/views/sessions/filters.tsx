import { Icon } from "@clawgate/channel-webchat/page";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { useQuery } from "../../api/hooks.ts";
import { hrefOf, type Route } from "../../route.ts";
import { withFields } from "../../ui/controls.tsx";
import { channelName, useWords } from "../../words/index.ts";

const TYPING_PAUSE_MS = 250;
const MAX_QUERY_LENGTH = 200;

/** What is chosen here goes into the URL, so that Back returns to the same results. */
export function Filters({ params: { q = "", channel = "", agent = "" } }: Pick<Route, "params">): VNode {
  const words = useWords().sessions;
  const stats = useQuery("sessions.stats", { days: 1 }).data;
  const channels = stats?.byChannel.filter(({ key, sessions }) => key && sessions > 0) ?? [];
  const agents = stats?.byAgent.filter(({ sessions }) => sessions > 0) ?? [];
  const input = useRef<HTMLInputElement>(null);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);

  useEffect(() => () => clearTimeout(timer.current), []);
  useEffect(() => {
    // The URL lags behind whoever is typing, and must not overwrite them.
    if (input.current && input.current !== document.activeElement) input.current.value = q;
  }, [q]);

  function submit(): void {
    clearTimeout(timer.current);
    input.current?.form?.requestSubmit();
  }

  /** Pinyin that is not yet a word is not searched for. */
  function submitAfterPause({ isComposing }: { isComposing?: boolean }): void {
    clearTimeout(timer.current);
    if (!isComposing) timer.current = setTimeout(submit, TYPING_PAUSE_MS);
  }

  return (
    <form class="filters" onSubmit={withFields((fields) => location.replace(hrefOf("sessions", fields)))}>
      <div class="search">
        <Icon name="search" />
        <input
          ref={input}
          type="search"
          name="q"
          maxLength={MAX_QUERY_LENGTH}
          autocomplete="off"
          aria-label={words.search}
          placeholder={words.search}
          onInput={submitAfterPause}
          onCompositionEnd={() => submitAfterPause({})}
        />
      </div>
      {(channels.length > 1 || channel) && (
        <select name="channel" aria-label={words.channel} value={channel} onChange={submit}>
          <option value="">{words.allChannels}</option>
          {channels.map(({ key }) => (
            <option key={key} value={key}>
              {channelName(key)}
            </option>
          ))}
        </select>
      )}
      {(agents.length > 1 || agent) && (
        <select name="agent" aria-label={words.agent} value={agent} onChange={submit}>
          <option value="">{words.allAgents}</option>
          {agents.map(({ key }) => (
            <option key={key}>{key}</option>
          ))}
        </select>
      )}
    </form>
  );
}
