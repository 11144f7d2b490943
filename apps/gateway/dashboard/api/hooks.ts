import { createContext } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import type { Api, Input, Name, Result } from "./client.ts";

export const ApiContext = createContext<Api | undefined>(undefined);

export function useApi(): Api {
  const api = useContext(ApiContext);
  if (!api) throw new Error("The admin API is there only once the owner has signed in.");
  return api;
}

export interface Query<Data> {
  /** The last answer, which stays while the next is on its way. */
  data?: Data;
  error?: unknown;
  /** The answer is to an earlier input. */
  isStale: boolean;
  reload(): void;
}

/** Asks whenever the input changes and, with `refreshMs`, again and again while the tab is in view. */
export function useQuery<N extends Name>(name: N, input: Input<N>, refreshMs?: number): Query<Result<N>> {
  const api = useApi();
  const key = JSON.stringify(input);
  const [answer, setAnswer] = useState<{ key?: string; data?: Result<N>; error?: unknown }>({});
  const [reloads, setReloads] = useState(0);
  const reload = (): void => setReloads((count) => count + 1);

  useEffect(() => {
    const leaving = new AbortController();
    const { signal } = leaving;
    let timer: ReturnType<typeof setTimeout> | undefined;
    function refresh(): void {
      if (document.hidden) document.addEventListener("visibilitychange", reload, { once: true, signal });
      else reload();
    }
    async function ask(): Promise<void> {
      const outcome = await api.call(name, input, { signal }).then(
        (data) => ({ data, error: undefined }),
        (error: unknown) => ({ error }),
      );
      if (signal.aborted) return;
      // A failed refresh keeps the figures, but another input's answer would mislead.
      setAnswer((last) => ({ ...(last.key === key && last), key, ...outcome }));
      if (refreshMs) timer = setTimeout(refresh, refreshMs);
    }
    void ask();
    return () => {
      leaving.abort();
      clearTimeout(timer);
    };
  }, [api, name, key, refreshMs, reloads]);

  return { data: answer.data, error: answer.error, isStale: answer.key !== key, reload };
}

export interface Action {
  isBusy: boolean;
  error?: unknown;
  /** Does nothing while an earlier task is running. */
  run(task: (api: Api) => Promise<unknown>): void;
}

export function useAction(onSuccess?: () => void): Action {
  const api = useApi();
  const [state, setState] = useState<Omit<Action, "run">>({ isBusy: false });
  function run(task: (api: Api) => Promise<unknown>): void {
    if (state.isBusy) return;
    setState({ isBusy: true });
    task(api).then(
      () => {
        setState({ isBusy: false });
        onSuccess?.();
      },
      (error: unknown) => setState({ isBusy: false, error }),
    );
  }
  return { ...state, run };
}
