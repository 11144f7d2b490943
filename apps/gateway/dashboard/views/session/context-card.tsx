import type { SessionDetails } from "@clawgate/gateway/admin";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Api } from "../../api/client.ts";
import { useAction } from "../../api/hooks.ts";
import { Button } from "../../ui/controls.tsx";
import { Problem } from "../../ui/notices.tsx";
import { Card } from "../../ui/page.tsx";
import { useFormat } from "../../words/format.ts";
import { useWords } from "../../words/index.ts";

interface ContextCardProps {
  details: SessionDetails;
  onShowCut(): void;
  onCompacted(): void;
}

/** How full the next prompt is, and with what. */
export function ContextCard({
  details: { context, threshold, cut },
  onShowCut,
  onCompacted,
}: ContextCardProps): VNode {
  const words = useWords().context;
  const format = useFormat();
  const action = useAction();
  const [wasTooShort, setTooShort] = useState(false);
  const { tokens, window, messagesLeftOut } = context;
  const parts = context.parts.filter((part) => part.tokens > 0);

  async function compact(api: Api): Promise<void> {
    const { messages } = await api.call("sessions.compact", { id: context.session, agent: context.agent });
    setTooShort(messages === 0);
    if (messages > 0) onCompacted();
  }

  const used = <span class="muted small">{words.used(format.count(tokens), format.count(window))}</span>;
  return (
    <Card title={words.title} aside={used}>
      <div class="fullness">
        <span class="figure">{format.percent(tokens / window)}</span>
        <div class="meter" aria-hidden="true">
          {parts.map((part) => (
            <i key={part.name} data-part={part.name} style={{ width: `${(100 * part.tokens) / window}%` }} />
          ))}
          {threshold !== null && <b style={{ left: `${100 * threshold}%` }} />}
        </div>
      </div>
      <dl class="legend">
        {parts.map((part) => (
          <div key={part.name} data-part={part.name}>
            <dt>{words.parts[part.name]}</dt>
            <dd>{format.count(part.tokens)}</dd>
          </div>
        ))}
      </dl>
      <p class="muted small" role="status">
        {threshold === null ? words.off : words.threshold(format.percent(threshold))}{" "}
        {messagesLeftOut > 0 && words.leftOut(messagesLeftOut)} {wasTooShort && words.nothingToCompact}
      </p>
      <Problem error={action.error} />
      <div class="actions">
        {cut !== null && <Button onClick={onShowCut}>{words.goToCut}</Button>}
        <Button isBusy={action.isBusy} onClick={() => action.run(compact)}>
          {action.isBusy ? words.compacting : words.compact}
        </Button>
      </div>
    </Card>
  );
}
