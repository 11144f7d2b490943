import { IconButton } from "@clawgate/channel-webchat/page";
import type { VNode } from "preact";
import { useQuery } from "../../api/hooks.ts";
import { hrefOf, type Route, wholeNumber } from "../../route.ts";
import { Empty, Loaded } from "../../ui/notices.tsx";
import { Card, Page } from "../../ui/page.tsx";
import { useWords } from "../../words/index.ts";
import { Filters } from "./filters.tsx";
import { Hits } from "./hits.tsx";
import { SessionLink } from "./session-link.tsx";

const PAGE_SIZE = 50;
/** During a search, so that the matching messages below are within sight. */
const SHORT_PAGE_SIZE = 8;
const LIST_EVERY_MS = 30_000;

export function Sessions({ params }: Pick<Route, "params">): VNode {
  const { sections, sessions: words } = useWords();
  const { agent, channel } = params;
  const text = params.q?.trim() ?? "";
  const page = wholeNumber(params.page) || 1;
  const limit = text ? SHORT_PAGE_SIZE : PAGE_SIZE;
  const list = useQuery(
    "dashboard.sessions",
    { text, agent, channel, limit, offset: (page - 1) * limit },
    LIST_EVERY_MS,
  );

  function turnTo(next: number): void {
    location.assign(hrefOf("sessions", { ...params, page: next }));
    scrollTo(0, 0);
  }

  return (
    <Page title={sections.sessions}>
      <Filters params={params} />
      <Loaded query={list}>
        {({ sessions, total }) => {
          if (total === 0)
            return !text && !list.isStale && <Empty icon="list" title={words.none} hint={words.noneHint} />;
          const pager = total > limit && (
            <Pager page={page} pages={Math.ceil(total / limit)} onTurn={turnTo} />
          );
          return (
            <Card title={words.total(total)} aside={pager}>
              <ul class="rows" aria-busy={list.isStale}>
                {sessions.map((session) => (
                  <SessionLink key={`${session.agent}/${session.id}`} session={session} />
                ))}
              </ul>
              {!text && pager}
            </Card>
          );
        }}
      </Loaded>
      {text && <Hits query={text} agent={agent} channel={channel} />}
    </Page>
  );
}

function Pager({ page, pages, onTurn }: { page: number; pages: number; onTurn(page: number): void }): VNode {
  const words = useWords().sessions;
  return (
    <div class="pager muted">
      <IconButton
        icon="left"
        label={words.previous}
        disabled={page <= 1}
        onClick={() => onTurn(Math.min(page - 1, pages))}
      />
      {words.page(page, pages)}
      <IconButton icon="right" label={words.next} disabled={page >= pages} onClick={() => onTurn(page + 1)} />
    </div>
  );
}
