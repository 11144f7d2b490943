import type * as admin from "@clawgate/gateway/admin";

interface Operations {
  status: typeof admin.gatewayStatus;
  "channels.login": typeof admin.loginChannel;
  "cron.list": typeof admin.listJobs;
  "cron.pause": typeof admin.pauseJob;
  "cron.remove": typeof admin.removeJob;
  "cron.run": typeof admin.startJob;
  "cron.runs": typeof admin.listRuns;
  "dashboard.session": typeof admin.sessionDetails;
  "dashboard.sessions": typeof admin.matchSessions;
  "dashboard.transcript": typeof admin.transcriptPage;
  "deliveries.dismiss": typeof admin.dismissDeliveries;
  "deliveries.retry": typeof admin.retryDeliveries;
  "model.connect": typeof admin.connectModel;
  "model.presets": typeof admin.listModelPresets;
  "pairing.approve": typeof admin.approvePairing;
  "pairing.list": typeof admin.listPairing;
  "pairing.revoke": typeof admin.revokePairing;
  "sessions.compact": typeof admin.compactSession;
  "sessions.delete": typeof admin.deleteSession;
  "sessions.pin": typeof admin.pinSession;
  "sessions.previewPrune": typeof admin.previewPrune;
  "sessions.prune": typeof admin.pruneSessions;
  "sessions.search": typeof admin.searchSessions;
  "sessions.stats": typeof admin.sessionStats;
}

export type Name = keyof Operations;
export type Input<N extends Name> = Operations[N]["input"]["_input"];
export type Result<N extends Name> = Awaited<ReturnType<Operations[N]["run"]>>;

export interface CallOptions {
  signal?: AbortSignal;
  onUpdate?(update: admin.Update): void;
}

type Line<N extends Name> = { update: admin.Update } | { result: Result<N> } | { error: string };

/** The gateway's own reason. Any other error means that it was not reached. */
export class Refusal extends Error {}

/** The admin API, by a relative URL, so that it is found below a proxy's path too. */
export class Api {
  constructor(
    private readonly token: string,
    private readonly onSignedOut: () => void,
  ) {}

  async call<N extends Name>(name: N, input: Input<N>, options: CallOptions = {}): Promise<Result<N>> {
    const response = await fetch(`../api/${name}`, {
      method: "POST",
      headers: { authorization: `Bearer ${this.token}`, accept: "application/x-ndjson" },
      body: JSON.stringify(input),
      signal: options.signal,
    });
    if (response.status === 401) this.onSignedOut();
    for await (const text of linesOf(response)) {
      const line: Line<N> = JSON.parse(text);
      if ("error" in line) throw new Refusal(line.error);
      if ("result" in line) return line.result;
      options.onUpdate?.(line.update);
    }
    throw new Error("The response ended early.");
  }
}

async function* linesOf({ body }: Response): AsyncGenerator<string> {
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (let chunk = await reader?.read(); chunk?.value !== undefined; chunk = await reader?.read()) {
    const [first = "", ...rest] = chunk.value.split("\n");
    unfinished += first;
    for (const next of rest) {
      yield unfinished;
      unfinished = next;
    }
  }
  if (unfinished) yield unfinished;
}
