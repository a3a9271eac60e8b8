import type { JSX } from "preact";
import { usePolled } from "../shared/api/use-polled.js";
import { Bracket, Ties } from "../shared/play-offs/bracket.js";
import type { Viewing } from "./viewing.js";

export function PlayOffsTab({ viewing: { league, version } }: { viewing: Viewing }): JSX.Element | null {
  const playOffs = usePolled("GET /leagues/{id}/play-offs", { id: league.id }, version);
  if (!playOffs) return null;
  return (
    <>
      <h2>{playOffs.format === "stepladder" ? "The stepladder" : "The play-offs"}</h2>
      <Ties playOffs={playOffs} />
      {playOffs.format ? <Bracket playOffs={playOffs} /> : <p>This league has no play-offs.</p>}
    </>
  );
}
