// The bowlers that this phone followed last, so that nobody types their own name twice.
import type { Bowler } from "../../protocol/bowlers/bowler.js";

const STORAGE = "pindeck.followed";
const KEPT = 5;

export const followed = (): Bowler[] => JSON.parse(localStorage.getItem(STORAGE) ?? "[]");

export function rememberFollowed(bowler: Bowler): void {
  const others = followed().filter(({ id }) => id !== bowler.id);
  localStorage.setItem(STORAGE, JSON.stringify([bowler, ...others].slice(0, KEPT)));
}
