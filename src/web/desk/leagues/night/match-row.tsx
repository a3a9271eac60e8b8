import type { JSX } from "preact";
import type { LaneSummary } from "../../../../protocol/lanes/lane.js";
import type { Match } from "../../../../protocol/leagues/match.js";
import type { ListedBreach } from "../../../../protocol/leagues/reports.js";
import { printPoints, sharesALine } from "../../../../protocol/sport.js";
import { api } from "../../../shared/api/client.js";
import { bowlingDay } from "../../../shared/ui/days.js";
import { ActionButton } from "../../../shared/ui/forms/action-button.js";
import { DialogButton } from "../../../shared/ui/forms/dialog.js";
import { matchText, matchTitle } from "../../../shared/ui/league-words.js";
import { notesOn } from "../match-notes.js";
import type { Office } from "../office.js";
import { Lineups } from "./lineups.js";
import { ForfeitForm, StartMatchForm, WhenForm } from "./match-forms.js";
import { PreBowlForm } from "./pre-bowl.js";
import { RecapBadge } from "./recap-state.js";

export const isOnLanes = ({ sheetId }: Pick<Match, "sheetId">, lanes: LaneSummary[]): boolean =>
  lanes.some(({ sheet }) => sheet?.id === sheetId);

interface RowProps {
  office: Office;
  match: Match;
  lanes: LaneSummary[];
  /** Whether this league's captains sign on their phones. */
  signs: boolean;
  breaches: ListedBreach[];
}

export function MatchRow({ office, match, lanes, signs, breaches }: RowProps): JSX.Element {
  const title = matchTitle(match);
  const scored = match.status === "partial" || match.status === "finished";
  const toBowl = match.status !== "finished" && !isOnLanes(match, lanes);
  return (
    <li>
      <span>
        <b>{title}</b>{" "}
        {scored && <span class="badge">{match.sides.map(({ points }) => printPoints(points)).join(" – ")}</span>}
        {signs && (toBowl || match.status === "finished") && <RecapBadge match={match} />}
        <small>{matchText(match)}</small>
        {match.sides
          .flatMap((_, index) => notesOn(match, index))
          .map((note) => (
            <small key={note}>{note}</small>
          ))}
        {breaches.map(({ team, text }) => (
          <small class="caution" key={team + text}>
            {team}: {text}
          </small>
        ))}
      </span>
      <div class="buttons">
        {match.sheetId && (
          <a class="button" href={`/console/${match.lanes[0]}?sheet=${match.sheetId}`}>
            Console
          </a>
        )}
        {match.sealed && (
          <ActionButton
            title={`Reopen the recap of ${title}`}
            onAct={() => api("POST /matches/{id}/reopen", { id: match.id }).then(office.reload)}
          >
            Reopen
          </ActionButton>
        )}
        {toBowl && (
          <DialogButton label="Lineups" title={`Lineups: ${title}`} wide>
            {() => <Lineups matchId={match.id} />}
          </DialogButton>
        )}
        {toBowl && match.date > bowlingDay() && !sharesALine(office.league.rules) && (
          <DialogButton label="Pre-bowl" title={`Pre-bowl: ${title}`} wide>
            {() => <PreBowlForm match={match} lanes={lanes} />}
          </DialogButton>
        )}
        {toBowl && (
          <DialogButton label="Start" title={`Start ${title}`}>
            {(close) => <StartMatchForm office={office} match={match} onDone={close} />}
          </DialogButton>
        )}
        <DialogButton label="Date and lanes" title={`Date and lanes: ${title}`}>
          {(close) => <WhenForm office={office} match={match} onDone={close} />}
        </DialogButton>
        <DialogButton label="Forfeit" title={`Forfeit: ${title}`}>
          {(close) => <ForfeitForm office={office} match={match} onDone={close} />}
        </DialogButton>
      </div>
    </li>
  );
}
