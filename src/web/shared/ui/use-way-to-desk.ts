import { useEffect, useRef } from "preact/hooks";
import type { Key } from "../../../protocol/keys/key.js";
import { secretIn } from "../api/key.js";
import type { Keys } from "../api/use-keys.js";

/** Where a key's work is, if it is at the desk and nowhere else. */
function deskOf({ role, leagueId, tournamentId }: Key): string | undefined {
  if (role === "secretary") return `/desk/leagues/${leagueId}`;
  if (role === "treasurer") return `/desk/leagues/${leagueId}/money`;
  if (role === "director") return `/desk/tournaments/${tournamentId}`;
  return role === "counter" ? "/desk" : undefined;
}

/** Sends whoever came by a link with such a key on to the desk. A later visit stays where it is. */
export function useWayToDesk({ held, checked }: Keys): void {
  // Read now, since checking the key takes it out of the address.
  const linked = useRef(secretIn(location.href));

  useEffect(() => {
    function remember({ newURL }: HashChangeEvent): void {
      linked.current = secretIn(newURL);
    }
    addEventListener("hashchange", remember);
    return () => removeEventListener("hashchange", remember);
  }, []);

  useEffect(() => {
    const key = held.find(({ secret }) => secret === linked.current);
    const desk = key && deskOf(key.about);
    if (checked && desk) location.replace(desk);
  }, [held]);
}
