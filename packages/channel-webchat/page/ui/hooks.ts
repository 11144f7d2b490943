import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Stored } from "../storage.ts";

/** State that outlives a reload. It starts empty. */
export function useStored(
  area: "localStorage" | "sessionStorage",
  key: string,
): [string, (value: string) => void] {
  const stored = useMemo(() => new Stored(area, key), [area, key]);
  const [value, setValue] = useState(() => stored.get() ?? "");
  function store(next: string): void {
    stored.set(next);
    setValue(next);
  }
  return [value, store];
}

export function useMediaQuery(query: string): boolean {
  const media = useMemo(() => matchMedia(query), [query]);
  const [matches, setMatches] = useState(media.matches);
  useLayoutEffect(() => {
    const update = (): void => setMatches(media.matches);
    media.addEventListener("change", update);
    return () => media.removeEventListener("change", update);
  }, [media]);
  return matches;
}
