import { useEffect, useState } from "preact/hooks";
import type { AnswerOf } from "../../../protocol/api.js";
import { addressOf, type Given, type ReadName } from "../../../protocol/request.js";
import { api, type ApiError } from "./client.js";

export interface Asked<Answer> {
  answer?: Answer;
  error?: ApiError;
  reload: () => void;
}

/**
 * Reads a route, and again whenever `version` changes. The old answer stays up until the new one comes. While `given`
 * is null it reads nothing.
 */
export function useAnswer<Name extends ReadName>(
  name: Name,
  given: Given<Name> | null,
  version?: unknown,
): Asked<AnswerOf<Name>> {
  const [got, setGot] = useState<{ address?: string | null; answer?: AnswerOf<Name>; error?: ApiError }>({});
  const [reloads, setReloads] = useState(0);
  const address = given && addressOf(name, given);

  useEffect(() => {
    if (given === null) return;
    let wanted = true;
    api(name, given).then(
      (answer) => wanted && setGot({ address, answer }),
      (error: ApiError) =>
        wanted && setGot((old) => ({ address, error, answer: old.address === address ? old.answer : undefined })),
    );
    return () => {
      wanted = false;
    };
  }, [address, version, reloads]);

  return { ...(got.address === address ? got : {}), reload: () => setReloads((count) => count + 1) };
}
