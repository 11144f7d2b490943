import type { Preview } from "@clawgate/channel-kit";

export type TypingState = "composing" | "paused";

/** A reply that is ready sooner than this costs no indicator. */
const FIRST_AFTER_MS = 300;
/** Phones drop an indicator that is not renewed. */
const RENEW_EVERY_MS = 8000;

/** WhatsApp has no drafts, so a preview is only the typing indicator. */
export function typingPreview(show: (state: TypingState) => Promise<void>): Preview {
  let isShown = false;
  let timer = setTimeout(renew, FIRST_AFTER_MS).unref();

  function renew(): void {
    isShown = true;
    show("composing").catch(() => {});
    timer = setTimeout(renew, RENEW_EVERY_MS).unref();
  }

  return {
    append() {},
    clear() {},
    end() {
      clearTimeout(timer);
      if (isShown) show("paused").catch(() => {});
    },
  };
}
