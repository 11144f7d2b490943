import type { HistoryPage, SessionRef } from "@clawgate/gateway/admin";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Api } from "../../api/client.ts";
import { useAction } from "../../api/hooks.ts";
import { Button } from "../../ui/controls.tsx";
import { Loading, Notice, Problem, WithCode } from "../../ui/notices.tsx";
import { useWords } from "../../words/index.ts";
import { arrange } from "./arrange.ts";
import { TranscriptLine } from "./line.tsx";

const PAGE_SIZE = 50;

/** The pages on each side of the place where the transcript was opened, oldest first. */
interface Pages {
  before: HistoryPage[];
  after: HistoryPage[];
}

interface TranscriptProps {
  session: SessionRef;
  /** Opens at the record that ends here, in place of the last one. */
  at?: number;
  /** Points at the cut below that record, in place of the record. */
  seeksCut: boolean;
}

export function Transcript({ session, at, seeksCut }: TranscriptProps): VNode {
  const words = useWords().session;
  const action = useAction();
  const [{ before, after }, setPages] = useState<Pages>({ before: [], after: [] });
  const scroller = useRef<HTMLElement>(null);
  /** The reader's distance from the end, while earlier messages are put above them. */
  const fromEnd = useRef<number>(undefined);

  function read(api: Api, from: { before?: number; after?: number }): Promise<HistoryPage> {
    return api.call("dashboard.transcript", { ...session, ...from, limit: PAGE_SIZE });
  }

  async function open(api: Api): Promise<void> {
    const page = await read(api, { before: at });
    setPages({ before: [page], after: at === undefined ? [] : [await read(api, { after: at })] });
  }

  async function showEarlier(api: Api): Promise<void> {
    const page = await read(api, { before: before[0]?.start });
    fromEnd.current = scroller.current ? scroller.current.scrollHeight - scroller.current.scrollTop : 0;
    setPages({ before: [page, ...before], after });
  }

  async function showLater(api: Api): Promise<void> {
    setPages({ before, after: [...after, await read(api, { after: after.at(-1)?.end })] });
  }

  useEffect(() => action.run(open), []);
  useLayoutEffect(() => {
    const view = scroller.current;
    if (!view) return;
    const current = view.querySelector<HTMLElement>("[aria-current=true]");
    if (current && fromEnd.current === undefined) {
      view.scrollTop = current.offsetTop - view.clientHeight / 4;
      // On a phone the transcript starts below the fold.
      view.scrollIntoView({ block: "nearest" });
    } else view.scrollTop = view.scrollHeight - (fromEnd.current ?? 0);
  }, [before]);

  const [earlier = [], later = []] = [before, after].map((pages) => pages.flatMap(({ records }) => records));
  const lines = arrange([...earlier, ...later], -earlier.length);
  const opened = lines.findIndex(({ index }) => index === -1);
  const target = lines[seeksCut && lines[opened + 1]?.kind === "cut" ? opened + 1 : opened];
  const damaged = [...before, ...after].flatMap(({ damage }) => damage).length;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard has to be able to scroll it
    <section ref={scroller} class="transcript" aria-label={words.transcript} tabIndex={0}>
      {before[0]?.hasMore && (
        <Button isBusy={action.isBusy} onClick={() => action.run(showEarlier)}>
          {words.earlier}
        </Button>
      )}
      {lines.map((line) => (
        <TranscriptLine key={line.index} line={line} isTarget={at !== undefined && line === target} />
      ))}
      {lines.length === 0 &&
        (before.length > 0 ? <p class="loading">{words.empty}</p> : action.isBusy && <Loading />)}
      {after.at(-1)?.hasMore && (
        <Button isBusy={action.isBusy} onClick={() => action.run(showLater)}>
          {words.later}
        </Button>
      )}
      {damaged > 0 && (
        <Notice tone="warning">
          <WithCode text={words.damage(damaged)} />
        </Notice>
      )}
      <Problem error={action.error} />
    </section>
  );
}
