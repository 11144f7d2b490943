import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useWording, WORDINGS, type Wording } from "../wording.ts";
import { useMediaQuery, useStored } from "./hooks.ts";
import { IconButton } from "./icon.tsx";

interface Language {
  /** What the visitor chose, else what the browser asks for. */
  language: string;
  wording: Wording;
  switchLanguage(): void;
}

export function useLanguage(): Language {
  const [chosen, choose] = useStored("localStorage", "clawgate.language");
  const language = chosen || navigator.language;
  const [wording, other] = /^zh/i.test(language) ? [WORDINGS.zh, WORDINGS.en] : [WORDINGS.en, WORDINGS.zh];
  useLayoutEffect(() => {
    document.documentElement.lang = wording.tag;
  }, [wording]);
  return { language, wording, switchLanguage: () => choose(other.tag) };
}

export function LanguageButton({ onClick }: { onClick(): void }): VNode {
  const wording = useWording();
  return (
    <button type="button" class="icon-button language" title={wording.switchLanguage} onClick={onClick}>
      {wording.otherLanguage}
    </button>
  );
}

/** Switching back to the system's theme follows the system again. */
export function ThemeButton(): VNode {
  const wording = useWording();
  const [chosen, choose] = useStored("localStorage", "clawgate.theme");
  const system = useMediaQuery("(prefers-color-scheme: dark)") ? "dark" : "light";
  const other = (chosen || system) === "dark" ? "light" : "dark";
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = chosen;
  }, [chosen]);

  return (
    <IconButton
      icon={other === "dark" ? "moon" : "sun"}
      label={other === "dark" ? wording.useDark : wording.useLight}
      onClick={() => choose(other === system ? "" : other)}
    />
  );
}
