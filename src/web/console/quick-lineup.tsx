// What a captain does most, at one tap each. The forms below them can say more.
import type { JSX } from "preact";
import type { Recap } from "../../protocol/leagues/recap.js";
import type { Line, Sheet } from "../../protocol/sheets/sheet.js";
import { useAnswer, type Asked } from "../shared/api/use-answer.js";
import { Warnings } from "../shared/recap/warnings.js";
import { gameUp, hasStarted } from "../shared/sheet/reading.js";
import { ActionButton } from "../shared/ui/forms/action-button.js";
import { Problem } from "../shared/ui/forms/form.js";
import type { LineProps } from "./play.js";

/** A pre-bowl is one bowler's own games. */
export const hasLineup = ({ match, matchId }: Sheet): boolean => matchId !== null && match?.bankedOn === undefined;

/** For the league's warnings, which name bowlers and so are not stored with the sheet. */
export const useRecapOf = (sheet: Sheet): Asked<Recap> =>
  useAnswer("GET /matches/{id}/recap", hasLineup(sheet) ? { id: sheet.matchId! } : null, sheet.lastStep?.change);

/** A sheet may have only the match's second team. */
export function sideOfRecap({ match, sides }: Recap, sheet: Sheet, side: number): Recap["sides"][number] | undefined {
  return sides[match.sides.findIndex(({ teamId }) => teamId === sheet.match!.sides[side - 1]!.teamId)];
}

const fromGame = (game: number): string => (game === 1 ? "for the whole match" : `from game ${game} on`);

/** The line's games from the one in play, each with its number. */
const gamesLeft = (sheet: Sheet, line: Line): (Line["games"][number] & { number: number })[] =>
  line.games.map((game, index) => ({ ...game, number: index + 1 })).slice(gameUp(sheet) - 1);

export function QuickAbsence({ play, line, onDone }: LineProps): JSX.Element | null {
  const game = gamesLeft(play.sheet, line).find((one) => (!one.kind && !hasStarted(one)) || one.kind === "absent");
  if (!game) return null;
  const kind = game.kind === "absent" ? "bowled" : "absent";
  const mark = (): Promise<void> =>
    play.change("PUT /sheets/{id}/lines/{line}/games/{g}/kind", {
      line: line.id,
      g: game.number,
      body: { kind, onward: true },
    });

  return (
    <ActionButton onAct={() => mark().then(onDone)}>
      {kind === "absent" ? "Absent" : "Bowling"} {fromGame(game.number)}
    </ActionButton>
  );
}

export function QuickSubstitute({ play, line, onDone }: LineProps): JSX.Element | null {
  const { leagueId, week } = play.sheet.match!;
  const { answer: standings, error } = useAnswer("GET /leagues/{id}/standings", { id: leagueId, query: { week } });
  const recap = useRecapOf(play.sheet).answer;
  const eligible = (recap && sideOfRecap(recap, play.sheet, line.side!)?.eligible) ?? [];
  const warningOf = (id: string): string | undefined => eligible.find(({ bowlerId }) => bowlerId === id)?.warning;
  const game = gamesLeft(play.sheet, line).find(({ kind, complete }) =>
    kind ? kind === "absent" || kind === "vacant" : !complete,
  );
  if (!game || (line.baker && hasStarted(game))) return null;
  if (!standings) return <Problem message={error?.message} />;

  const isBowling = (id: string): boolean =>
    play.sheet.lines.some(({ bowlerId, games }) => bowlerId === id && games[game.number - 1]!.kind !== "out");
  const free = standings.bowlers.filter(({ id, teamId }) => teamId === null && !isBowling(id));
  if (free.length === 0) return null;
  const bringIn = (bowlerId: string): Promise<void> =>
    play.change("POST /sheets/{id}/lines/{line}/substitute", { line: line.id, body: { bowlerId, game: game.number } });

  return (
    <fieldset>
      <legend>In their place, {hasStarted(game) ? "from the next frame on" : fromGame(game.number)}</legend>
      <div class="buttons substitutes">
        {free.map(({ id, name, nextAverage }) => (
          <ActionButton key={id} onAct={() => bringIn(id).then(onDone)}>
            {name} <small>{nextAverage ?? "no average"}</small>
          </ActionButton>
        ))}
      </div>
      <Warnings warnings={free.flatMap(({ id }) => warningOf(id) ?? [])} />
    </fieldset>
  );
}
