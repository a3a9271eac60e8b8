import type { Key } from "../../../protocol/keys/key.js";
import { usePolled } from "./use-polled.js";

/** Whether the centre lets a key start open play, on the lanes that it is for. */
export function useMayOpen(): (key: Key) => boolean {
  const { selfService = true } = usePolled("GET /centre", {}) ?? {};
  return ({ role }) => selfService || role === "admin";
}
