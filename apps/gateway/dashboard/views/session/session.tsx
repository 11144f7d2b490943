import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useAction, useQuery } from "../../api/hooks.ts";
import { hrefOf, wholeNumber } from "../../route.ts";
import { Button, ConfirmButton } from "../../ui/controls.tsx";
import { Loaded, Problem } from "../../ui/notices.tsx";
import { Page } from "../../ui/page.tsx";
import { useWords } from "../../words/index.ts";
import { ContextCard } from "./context-card.tsx";
import { Transcript } from "./transcript.tsx";

const CUT = "cut";

/** `at` is where to open the transcript: the end of a record, or `cut`. */
export function Session({ id, agent, at }: { id: string; agent?: string; at?: string }): VNode {
  const { session: words, sections } = useWords();
  const details = useQuery("dashboard.session", { id, agent });
  const pinning = useAction(details.reload);
  const deletion = useAction(() => location.replace(hrefOf("sessions")));
  const [jumps, setJumps] = useState(0);
  const pinned = details.data?.pinned;

  /** Opens the transcript afresh, even where the URL stays as it is. */
  function showCut(): void {
    location.replace(hrefOf("sessions", { agent, id, at: CUT }));
    setJumps(jumps + 1);
  }

  function onCompacted(): void {
    details.reload();
    showCut();
  }

  const position = at === CUT ? details.data?.cut : wholeNumber(at);
  const subtitle = (
    <span class="facts">
      <a href={hrefOf("sessions")}>{sections.sessions}</a>
      {details.data && (
        <>
          <span>{details.data.context.agent}</span>
          <span>{details.data.context.model}</span>
        </>
      )}
    </span>
  );
  const actions = details.data && (
    <>
      <Button
        isBusy={pinning.isBusy}
        onClick={() => pinning.run((api) => api.call("sessions.pin", { id, agent, pinned: !pinned }))}
      >
        {pinned ? words.unpin : words.pin}
      </Button>
      {!pinned && (
        <ConfirmButton
          label={words.delete}
          question={words.question}
          consequence={words.consequence}
          isBusy={deletion.isBusy}
          onConfirm={() => deletion.run((api) => api.call("sessions.delete", { id, agent }))}
        />
      )}
    </>
  );
  return (
    <Page title={id} subtitle={subtitle} actions={actions}>
      <Problem error={pinning.error ?? deletion.error} />
      <Loaded query={details}>
        {(data) => (
          <div class="session-view">
            <ContextCard details={data} onShowCut={showCut} onCompacted={onCompacted} />
            <Transcript
              key={`${position}/${jumps}`}
              session={{ id, agent: data.context.agent }}
              at={position || undefined}
              seeksCut={at === CUT}
            />
          </div>
        )}
      </Loaded>
    </Page>
  );
}
