import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { encode } from "uqr";

/** Black on white in either theme, since not every camera reads an inverted code. */
export function QrCode({ text, label }: { text: string; label: string }): VNode {
  const { size, data } = useMemo(() => encode(text, { border: 4 }), [text]);
  const squares = data.flatMap((row, y) => row.flatMap((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : [])));
  return (
    <svg viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label} shape-rendering="crispEdges">
      <rect width={size} height={size} fill="white" />
      <path d={squares.join("")} fill="black" />
    </svg>
  );
}
