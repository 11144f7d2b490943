import { useEffect, useState } from "preact/hooks";

/** Lives in the fragment, as `#/sessions?q=tea`, so that it is in no proxy's log and works below any path. */
export interface Route {
  view: string;
  params: Partial<Record<string, string>>;
}

type Params = Record<string, string | number | undefined>;

export function hrefOf(view: string, params: Params = {}): string {
  const given = Object.entries(params).flatMap(([name, value]) => (value ? [[name, String(value)]] : []));
  return given.length > 0 ? `#/${view}?${new URLSearchParams(given)}` : `#/${view}`;
}

export function useRoute(): Route {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    const update = (): void => setHash(location.hash);
    addEventListener("hashchange", update);
    return () => removeEventListener("hashchange", update);
  }, []);
  const [, view = "", query] = /^#\/(\w*)\??(.*)/.exec(hash) ?? [];
  return { view, params: Object.fromEntries(new URLSearchParams(query)) };
}

/** Zero for anything but a whole number, since people edit URLs. */
export function wholeNumber(param: string | undefined): number {
  return /^\d{1,15}$/.test(param ?? "") ? Number(param) : 0;
}
