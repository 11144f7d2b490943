import type { Update } from "@clawgate/gateway/admin";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useApi } from "../../api/hooks.ts";
import { Button, Field, withFields } from "../../ui/controls.tsx";
import { Loading, Problem } from "../../ui/notices.tsx";
import { useWords } from "../../words/index.ts";
import { QrCode } from "./qr-code.tsx";

/** An account takes one login at a time, and the gateway needs a moment to end the one before. */
const HANDOVER_MS = 500;

interface LinkingProps {
  account?: string;
  onLinked(): void;
  onCancel(): void;
}

/** Links a WhatsApp number. The login lasts as long as this is on the screen. */
export function Linking({ account, onLinked, onCancel }: LinkingProps): VNode {
  const { channels: words, cancel } = useWords();
  const api = useApi();
  const [attempt, setAttempt] = useState<{ phoneNumber?: string }>({});
  const [{ update, error }, setProgress] = useState<{ update?: Update; error?: unknown }>({});

  useEffect(() => {
    const leaving = new AbortController();
    const options = { signal: leaving.signal, onUpdate: (next: Update) => setProgress({ update: next }) };
    function start(): void {
      api
        .call("channels.login", { channel: "whatsapp", account, ...attempt }, options)
        .then(onLinked, (failure: unknown) => {
          if (!leaving.signal.aborted) setProgress({ error: failure });
        });
    }
    setProgress({});
    const timer = setTimeout(start, HANDOVER_MS);
    return () => {
      clearTimeout(timer);
      leaving.abort();
    };
  }, [api, account, attempt]);

  return (
    <div class="linking">
      {error === undefined && (
        <div class="code-frame">
          {update?.type === "qr-code" && <QrCode text={update.text} label={words.qrCode} />}
          {update?.type === "pairing-code" && <output class="pairing-code">{update.text}</output>}
          {!update && <Loading />}
        </div>
      )}
      <div class="stack grow">
        {error === undefined ? (
          <p>{attempt.phoneNumber ? words.type : words.scan}</p>
        ) : (
          <Problem error={error} />
        )}
        <form class="inline-form" onSubmit={withFields(({ phoneNumber }) => setAttempt({ phoneNumber }))}>
          <Field label={words.phone}>
            <input name="phoneNumber" type="tel" required placeholder="+86 138 0000 1111" />
          </Field>
          <Button>{words.getCode}</Button>
        </form>
        <div class="actions">
          {error !== undefined && <Button onClick={() => setAttempt({})}>{words.retry}</Button>}
          <Button onClick={onCancel}>{cancel}</Button>
        </div>
      </div>
    </div>
  );
}
