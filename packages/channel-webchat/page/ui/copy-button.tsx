import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useWording } from "../wording.ts";
import { IconButton } from "./icon.tsx";

export function CopyButton({ text, label }: { text: string; label: string }): VNode {
  const wording = useWording();
  const [isCopied, setCopied] = useState(false);
  useEffect(() => {
    const timer = isCopied ? setTimeout(() => setCopied(false), 1500) : undefined;
    return () => clearTimeout(timer);
  }, [isCopied]);

  return (
    <IconButton
      class="small"
      icon={isCopied ? "check" : "copy"}
      label={isCopied ? wording.copied : label}
      onClick={() => void copy(text).then(setCopied, () => setCopied(false))}
    />
  );
}

async function copy(text: string): Promise<boolean> {
  if (isSecureContext) {
    await navigator.clipboard.writeText(text);
    return true;
  }
  // A plain HTTP page, as in a home network, has no navigator.clipboard.
  const fill = (event: ClipboardEvent): void => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", fill);
  const isCopied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  return isCopied;
}
