import { useEffect, useState } from "preact/hooks";
import { api, type ApiError } from "./client.js";

export interface Asked<Answer> {
  answer?: Answer;
  error?: ApiError;
  reload: () => void;
}

/** Reads a route, and again whenever `version` changes. The old answer stays up until the new one comes. */
export function useAnswer<Answer>(path: string | null, version?: unknown): Asked<Answer> {
  const [got, setGot] = useState<{ path?: string; answer?: Answer; error?: ApiError }>({});
  const [reloads, setReloads] = useState(0);

  useEffect(() => {
    if (path === null) return;
    let wanted = true;
    api.get<Answer>(path).then(
      (answer) => wanted && setGot({ path, answer }),
      (error: ApiError) =>
        wanted && setGot((old) => ({ path, error, answer: old.path === path ? old.answer : undefined })),
    );
    return () => {
      wanted = false;
    };
  }, [path, version, reloads]);

  return { ...(got.path === path ? got : {}), reload: () => setReloads((count) => count + 1) };
}
