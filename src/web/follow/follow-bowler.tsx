import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { useTopic } from "../shared/live/hooks.js";
import { lanesText } from "../shared/sheet/reading.js";
import { useTitle } from "../shared/ui/use-title.js";
import { ConsoleLink } from "./console-link.js";
import { rememberFollowed } from "./followed.js";
import { LiveSheet } from "./live-sheet.js";
import { NextNights } from "./next-nights.js";
import { BracketsAtStake, Pots } from "./pots.js";
import { TournamentPlaces } from "./tournament-places.js";

export function FollowBowler({ id }: { id: string }): VNode {
  const { view, error } = useTopic(`bowler:${id}`);
  const { pots = [] } = useTopic(`entrant:${id}`).view ?? {};
  useTitle(view?.bowler.name);
  useEffect(() => {
    if (!view) return;
    rememberFollowed(view.bowler, id);
    // That record has been merged into this one, whose own topic gets the balls.
    if (view.bowler.id !== id) location.replace(`/follow?bowler=${view.bowler.id}`);
  }, [view?.bowler.id, view?.bowler.name]);
  if (!view) return <h1>{error?.message ?? "Connecting…"}</h1>;

  const { bowler, sheet } = view;
  return (
    <>
      <div class="heading">
        <div>
          {sheet && <p class="eyebrow">{lanesText(sheet.lanes)}</p>}
          <h1>
            <bdi>{bowler.name}</bdi>
          </h1>
        </div>
        {sheet && <ConsoleLink lanes={sheet.lanes} sheet={sheet} />}
      </div>
      <TournamentPlaces bowlerId={id} sheet={sheet} />
      <BracketsAtStake pots={pots} />
      {sheet && <LiveSheet key={sheet.id} sheet={sheet} bowlerId={id} />}
      <Pots pots={pots} />
      {sheet?.status !== "open" && <NextNights bowlerId={id} sheet={sheet} />}
      <a class="button" href={`/bowlers/${bowler.id}`}>
        Statistics and past games
      </a>
      <a class="button" href="/me">
        My page
      </a>
    </>
  );
}
