import pTimeout from "p-timeout";
import { unavailable } from "./rejection.js";

/** Gives up waiting, with a 503. The work itself may still finish. */
export function within<T>(milliseconds: number, work: Promise<T>): Promise<T> {
  return pTimeout(work, { milliseconds, fallback: () => Promise.reject<T>(unavailable()) });
}
