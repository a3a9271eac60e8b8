import type { JSX } from "preact";
import type { Bowler } from "../../../protocol/bowlers/bowler.js";
import { searchNameOf } from "../../../protocol/bowlers/names.js";
import { useAnswer } from "../api/use-answer.js";

/** Tells a bowler from others of the same name in a list, by where they bowl. */
export function Namesake({ bowler, among }: { bowler: Bowler; among: Bowler[] }): JSX.Element | null {
  const shared = among.some(({ id, name }) => id !== bowler.id && searchNameOf(name) === searchNameOf(bowler.name));
  const leagues = useAnswer("GET /bowlers/{id}/leagues", shared ? { id: bowler.id } : null).answer;
  if (!leagues) return null;
  return (
    <small>
      {leagues.map(({ team, league }) => `${team ?? "Substitute"}, ${league}`).join("; ") || "In no league"}
    </small>
  );
}
