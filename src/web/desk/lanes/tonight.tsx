import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { LaneSummary } from "../../../protocol/lanes/lane.js";
import type { Started } from "../../../protocol/leagues/league.js";
import type { TonightsMatch } from "../../../protocol/leagues/match.js";
import { api } from "../../shared/api/client.js";
import { ActionButton } from "../../shared/ui/forms/action-button.js";
import { StillWaiting } from "../still-waiting.js";
import { bookingText } from "./words.js";

/** Each league that has matches still to start today. A match that was moved to today has a row of its own. */
export function Tonight({ booked, lanes }: { booked: TonightsMatch[]; lanes: LaneSummary[] }): JSX.Element | null {
  const [leftOut, setLeftOut] = useState<Started["waiting"]>([]);
  const nightOf = ({ leagueId, week, moved, matchId }: TonightsMatch): string =>
    moved ? matchId : `${leagueId} ${week}`;
  const nights = [...new Set(booked.map(nightOf))]
    .map((night) => booked.filter((match) => nightOf(match) === night))
    // Its captains are typing totals from another scorer.
    .filter((matches) => !matches.some(({ started }) => started));
  if (nights.length === 0) return null;

  const isBroken = (number: number): boolean => lanes.some((lane) => lane.number === number && !lane.inService);
  const stranded = nights.flat().filter((match) => match.lanes.some(isBroken));

  async function start(matches: TonightsMatch[]): Promise<void> {
    const { leagueId: id, week, matchId, moved } = matches[0]!;
    setLeftOut([]);
    const { waiting } = moved
      ? await api("POST /matches/{id}/start", { id: matchId })
      : await api("POST /leagues/{id}/weeks/{week}/start", { id, week });
    setLeftOut(waiting);
  }

  return (
    <>
      <div class="tonight">
        {nights.map((matches) => (
          <div class="buttons" key={nightOf(matches[0]!)}>
            <span>
              <bdi>{bookingText(matches[0]!)}</bdi>, week {matches[0]!.week}
            </span>
            <ActionButton title={`Start on the lanes: ${matches[0]!.league}`} onAct={() => start(matches)}>
              {matches.length === 1 ? `Start ${matches[0]!.teams.join(" v ")}` : `Start ${matches.length} matches`}
            </ActionButton>
          </div>
        ))}
      </div>
      {stranded.map(({ matchId, teams }) => (
        <p key={matchId} class="caution">
          <bdi>{teams.join(" v ")}</bdi> has a lane that is out of service. To use another pair, put that lane back in
          service, start the match, and then choose Move.
        </p>
      ))}
      <StillWaiting
        floor={lanes}
        waiting={leftOut.filter(({ matchId }) => booked.some((match) => match.matchId === matchId))}
      />
    </>
  );
}
