import { useEffect, useState } from "preact/hooks";
import { api, ApiError } from "./client.js";
import { describeKey, forgetKey, heldKeys, takeKeyFromLink, type HeldKey } from "./key.js";

export interface Keys {
  /** The strongest first. */
  held: Required<HeldKey>[];
  checked: boolean;
  /** The server has just turned one down, and it has been forgotten. */
  refused: boolean;
}

const described = (): Required<HeldKey>[] =>
  heldKeys().flatMap(({ secret, about }) => (about ? [{ secret, about }] : []));

async function isRefused({ secret }: HeldKey): Promise<boolean> {
  try {
    describeKey(secret, await api("GET /keys/current", {}, { key: secret }));
    return false;
  } catch (error) {
    if (error instanceof ApiError && error.retryable) return false;
    forgetKey(secret);
    return true;
  }
}

/** This device's keys, with any that the link brought. While the server is away, they stand as last described. */
export function useKeys(): Keys {
  const [keys, setKeys] = useState<Keys>({ held: described(), checked: false, refused: false });

  useEffect(() => {
    async function check(): Promise<void> {
      takeKeyFromLink();
      const refusals = await Promise.all(heldKeys().map(isRefused));
      setKeys({ held: described(), checked: true, refused: refusals.includes(true) });
    }
    void check();
    // A link that differs from the open page only by its key does not load the page again.
    addEventListener("hashchange", check);
    return () => removeEventListener("hashchange", check);
  }, []);

  return keys;
}
