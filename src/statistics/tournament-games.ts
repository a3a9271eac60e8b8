// A bowler's games in a tournament, which has the last word on each total.
import { FRAMES } from "../scoring/discipline.js";
import {
  dateOfStage,
  eventOf,
  gameNumbersOf,
  lineId,
  rulingsOf,
  scoreKey,
  stageOf,
  type Entry,
  type Score,
  type Tournament,
} from "../tournament/tournament.js";
import { occasionOf } from "../tournament/words.js";
import { seasonOfDate, type GameBeside, type OwnGame } from "./games.js";

export interface TournamentGame extends OwnGame {
  /** Where its balls are. Null for a typed total. */
  onSheet: { sheetId: string; lineId: string } | null;
}

/** `tournament` needs only the bowler's own entries. Baker games and two-frame roll-offs are nobody's. */
export function tournamentGamesOf(tournament: Tournament, bowlerId: string): TournamentGame[] {
  return tournament.setup.events
    .filter(({ baker }) => !baker)
    .flatMap((event) =>
      Object.values(tournament.entries)
        .filter(({ eventId }) => eventId === event.id)
        .sort((a, b) => a.number - b.number),
    )
    .flatMap((entry) => {
      const ids = entry.bowlers.map(({ id }) => tournament.people.get(id)?.id ?? id);
      const { stages } = eventOf(tournament, entry.eventId);
      return ids.flatMap((id, seat) =>
        id === bowlerId ? stages.flatMap((_, index) => gamesInStage(tournament, entry, ids, seat, index + 1)) : [],
      );
    });
}

/** `ids` are those of the entry's bowlers. */
function gamesInStage(
  tournament: Tournament,
  entry: Entry,
  ids: string[],
  seat: number,
  number: number,
): TournamentGame[] {
  const { id, setup } = tournament;
  const at = stageOf(tournament, entry.eventId, number);
  const line = lineId(entry.id, seat);
  const date = dateOfStage(tournament, entry, number);

  function gameOf(
    score: Score | undefined,
    occasion: string,
    own: Pick<OwnGame, "contestId" | "game" | "seriesOf" | "beside">,
  ): TournamentGame[] {
    if (typeof score?.pins !== "number") return [];
    const { pins: total, sheetId } = score;
    const about = {
      discipline: setup.discipline,
      date,
      season: seasonOfDate(date),
      tournament: { id, name: setup.name, occasion },
    };
    return [
      {
        ...about,
        ...own,
        total,
        league: null,
        startedOn: null,
        balls: null,
        onSheet: sheetId ? { sheetId, lineId: line } : null,
      },
    ];
  }

  const teammatesIn = (game: number): GameBeside[] =>
    ids.flatMap((bowlerId, other) => {
      const total = entry.scores[scoreKey(number, game, other)]?.pins;
      return bowlerId !== ids[seat] && typeof total === "number" ? { bowlerId, total, teammate: true } : [];
    });
  const seriesOf = at.stage.kind === "pins" ? at.stage.games : null;
  const games = gameNumbersOf(entry, number, seat).flatMap((game) =>
    gameOf(entry.scores[scoreKey(number, game, seat)], occasionOf(at), {
      contestId: `${line} ${number}`,
      game,
      seriesOf,
      beside: teammatesIn(game),
    }),
  );
  const rollOffs = (rulingsOf(tournament, at).rollOffs ?? [])
    .filter(({ frames }) => frames === FRAMES)
    .flatMap((rollOff) =>
      gameOf(rollOff.scores[line], `${at.event.name}, roll-off`, {
        contestId: `${line} ${rollOff.id}`,
        game: 1,
        seriesOf: null,
        beside: [],
      }),
    );
  return [...games, ...rollOffs];
}
