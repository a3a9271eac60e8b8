import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useCurrentTournaments } from "../shared/tournament/current.js";
import type { EventPlaces, Following } from "./event-places.js";

/** A followed bowler's places in today's tournaments. What draws them is fetched only on a day that has one. */
export function TournamentPlaces(following: Following): VNode | null {
  const onLanes = following.sheet?.tournament?.id;
  const ids = useCurrentTournaments(onLanes ? [onLanes] : []);
  const [loaded, setLoaded] = useState<{ EventPlaces: typeof EventPlaces } | "failed">();
  useEffect(() => {
    if (ids.length > 0) import("./event-places.js").then(setLoaded, () => setLoaded("failed"));
  }, [ids.length > 0]);
  if (loaded === "failed")
    return <p class="error">Tournament places did not load. Check the Wi-Fi, and reload the page.</p>;
  return loaded ? (
    <>
      {ids.map((id) => (
        <loaded.EventPlaces key={id} id={id} {...following} />
      ))}
    </>
  ) : null;
}
