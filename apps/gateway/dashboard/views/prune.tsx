import type { PruneResult, SessionRow, Update } from "@clawgate/gateway/admin";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Api } from "../api/client.ts";
import { useAction } from "../api/hooks.ts";
import { Badge, Button, ConfirmButton, Field, withFields } from "../ui/controls.tsx";
import { Empty, Loading, Notice, Problem } from "../ui/notices.tsx";
import { Card, Page } from "../ui/page.tsx";
import { useFormat } from "../words/format.ts";
import { useWords } from "../words/index.ts";
import { SessionLink } from "./sessions/session-link.tsx";

const DAY_MS = 86_400_000;
const DEFAULT_DAYS = 30;
const SHOWN = 50;

interface Preview extends PruneResult {
  days: number;
  /** A prune keeps to this moment, so that it takes nothing that has grown old since the preview. */
  cutoff: number;
}

export function Prune(): VNode {
  const { sections, prune: words } = useWords();
  const format = useFormat();
  const action = useAction();
  const [preview, setPreview] = useState<Preview>();
  const [progress, setProgress] = useState<Update>();
  const [deleted, setDeleted] = useState<number>();

  async function look(api: Api, days: number): Promise<void> {
    const olderThanMs = days * DAY_MS;
    const cutoff = Date.now() - olderThanMs;
    setDeleted(undefined);
    setPreview(undefined);
    setPreview({ days, cutoff, ...(await api.call("sessions.previewPrune", { olderThanMs })) });
  }

  async function prune(api: Api, { cutoff }: Preview): Promise<void> {
    const { pruned } = await api
      .call("sessions.prune", { olderThanMs: Date.now() - cutoff }, { onUpdate: setProgress })
      .finally(() => setProgress(undefined));
    setPreview(undefined);
    setDeleted(pruned.length);
  }

  useEffect(() => action.run((api) => look(api, DEFAULT_DAYS)), []);
  const bytes = preview?.pruned.reduce((sum, session) => sum + session.bytes, 0) ?? 0;
  return (
    <Page title={sections.prune} subtitle={words.intro}>
      <form
        class="inline-form"
        onSubmit={withFields(({ days }) => action.run((api) => look(api, Number(days))))}
      >
        <Field label={words.days}>
          <input name="days" type="number" required min={1} max={36_500} defaultValue={DEFAULT_DAYS} />
        </Field>
        <Button isBusy={action.isBusy}>{words.preview}</Button>
      </form>
      <Problem error={action.error} />
      {deleted !== undefined && <Notice tone="good">{words.done(deleted)}</Notice>}
      {progress?.type === "progress" && (
        <progress aria-label={words.progress} value={progress.done} max={progress.total} />
      )}
      {action.isBusy && !preview && <Loading />}
      {preview?.pruned.length === 0 && (
        <Empty icon="trash" title={words.none} hint={words.noneHint(preview.days)} />
      )}
      {preview && preview.pruned.length > 0 && (
        <Card
          title={words.doomed(preview.pruned.length, format.bytes(bytes))}
          aside={
            <ConfirmButton
              label={words.delete(preview.pruned.length)}
              question={words.question}
              consequence={words.consequence}
              isBusy={action.isBusy}
              onConfirm={() => action.run((api) => prune(api, preview))}
            />
          }
        >
          <Sample sessions={preview.pruned} />
        </Card>
      )}
      {preview && preview.spared.length > 0 && (
        <Card title={words.spared(preview.spared.length)}>
          <Sample sessions={preview.spared} />
        </Card>
      )}
    </Page>
  );
}

/** The most recently active, which are the ones most likely to be missed. */
function Sample({ sessions }: { sessions: (SessionRow & Partial<PruneResult["spared"][number]>)[] }): VNode {
  const words = useWords();
  return (
    <ul class="rows">
      {sessions.slice(0, SHOWN).map((session) => (
        <SessionLink
          key={`${session.agent}/${session.id}`}
          session={session}
          badge={session.reason && <Badge tone="plain">{words.prune.reasons[session.reason]}</Badge>}
        />
      ))}
      {sessions.length > SHOWN && <li class="row muted">{words.sessions.more(sessions.length - SHOWN)}</li>}
    </ul>
  );
}
