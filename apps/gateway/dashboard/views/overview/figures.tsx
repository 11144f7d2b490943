import type { SessionStats, Status } from "@clawgate/gateway/admin";
import type { VNode } from "preact";
import { Card } from "../../ui/page.tsx";
import { useFormat } from "../../words/format.ts";
import { useWords } from "../../words/index.ts";

export function Figures({
  stats,
  status: { today, budget },
}: {
  stats: SessionStats;
  status: Status;
}): VNode {
  const words = useWords().overview;
  const format = useFormat();
  const { costUsd, inputTokens, outputTokens } = stats.usage;
  // The budget assumes a price where none is known, which would give a free local model a cost.
  const costToday = budget.dailyUsd === undefined ? (stats.byDay.at(-1)?.costUsd ?? 0) : today.costUsd;
  const figures = [
    [words.sessions, format.count(stats.totalSessions), words.active(format.count(stats.activeSessions))],
    [words.messages, format.count(stats.messages), words.onDisk(format.bytes(stats.bytes))],
    [
      words.costToday,
      format.dollars(costToday),
      budget.dailyUsd === undefined
        ? words.inAll(format.dollars(costUsd))
        : words.ofBudget(format.dollars(budget.dailyUsd)),
    ],
    [
      words.tokensToday,
      format.compact(today.tokens),
      budget.dailyTokens === undefined
        ? words.inAll(format.compact(inputTokens + outputTokens))
        : words.ofBudget(format.compact(budget.dailyTokens)),
    ],
  ];
  return (
    <dl class="figures">
      {figures.map(([name, value, detail]) => (
        <div key={name} class="card">
          <dt>{name}</dt>
          <dd class="figure">{value}</dd>
          <dd class="muted">{detail}</dd>
        </div>
      ))}
    </dl>
  );
}

interface BreakdownProps {
  title: string;
  rows: SessionStats["byAgent"];
  nameOf(key: string): string;
}

export function Breakdown({ title, rows, nameOf }: BreakdownProps): VNode {
  const words = useWords().overview;
  const format = useFormat();
  return (
    <Card title={title}>
      <table class="breakdown">
        <thead>
          <tr>
            {[words.name, words.sessions, words.messages, words.cost].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ key, sessions, messages, costUsd }) => (
            <tr key={key}>
              <th scope="row">{nameOf(key)}</th>
              <td>{format.count(sessions)}</td>
              <td>{format.count(messages)}</td>
              <td>{format.dollars(costUsd)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Card>
  );
}
