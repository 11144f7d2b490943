import type { Status } from "@clawgate/gateway/admin";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Api } from "../../api/client.ts";
import { useAction } from "../../api/hooks.ts";
import { Badge, Button, ConfirmButton, When } from "../../ui/controls.tsx";
import { Notice, Problem } from "../../ui/notices.tsx";
import { Card } from "../../ui/page.tsx";
import { useWords } from "../../words/index.ts";

const SHOWN = 5;

export function Undelivered({
  items,
  onChange,
}: {
  items: Status["undelivered"];
  onChange(): void;
}): VNode | null {
  const { undelivered: words, sessions } = useWords();
  const action = useAction(onChange);
  const [hasCommands, setHasCommands] = useState(false);
  if (items.length === 0) return null;

  const ids = items.map(({ id }) => id);
  async function retry(api: Api): Promise<void> {
    const { commands } = await api.call("deliveries.retry", { ids });
    setHasCommands(commands.length > 0);
  }
  const buttons = (
    <div class="actions">
      <Button isBusy={action.isBusy} onClick={() => action.run(retry)}>
        {words.retry}
      </Button>
      <ConfirmButton
        label={words.dismiss}
        question={words.question(items.length)}
        consequence={words.consequence}
        isBusy={action.isBusy}
        onConfirm={() => action.run((api) => api.call("deliveries.dismiss", { ids }))}
      />
    </div>
  );
  return (
    <Card title={words.title} aside={buttons}>
      <Problem error={action.error} />
      {hasCommands && <Notice tone="warning">{words.commandsStay}</Notice>}
      <ul class="rows">
        {items
          .slice(-SHOWN)
          .reverse()
          .map(({ id, session, state, problem, at }) => (
            <li key={id} class="row">
              <div class="grow">
                <strong>{session}</strong>
                <p class="muted facts">
                  <When at={at} />
                  {problem && <span>{problem}</span>}
                </p>
              </div>
              <Badge tone="danger">{words.states[state]}</Badge>
            </li>
          ))}
        {items.length > SHOWN && <li class="row muted">{sessions.more(items.length - SHOWN)}</li>}
      </ul>
    </Card>
  );
}
