// Totals that are typed or come from a file, and games that a sheet hands over.
import { refuse } from "../../scoring/refusal.js";
import { refuseEntry } from "../refusal.js";
import { roundsOfRotation } from "../results/round-robin.js";
import { Results } from "../results/results.js";
import type { Row } from "../results/row.js";
import {
  entryOf,
  isKnockout,
  nameOfEntry,
  rulingsOf,
  scoreKey,
  withEntries,
  without,
  withRulings,
  type Entry,
  type Score,
  type StageOf,
  type Tournament,
} from "../tournament.js";

export interface Placing {
  entryId: string;
  game: number;
  seat: number;
}

export interface TypedScore extends Placing {
  /** Null takes the score away. */
  pins: number | null;
  /** What whoever typed it saw. */
  was?: number | null | undefined;
}

const isSameScore = (a: Score | undefined, b: Score | undefined): boolean =>
  a?.pins === b?.pins && a?.sheetId === b?.sheetId;

/** It is the same tournament if nothing differs. */
export function withScores(
  tournament: Tournament,
  at: StageOf,
  scores: (Placing & { score: Score | undefined })[],
): Tournament {
  const changed = new Map<string, Entry>();
  for (const { entryId, game, seat, score } of scores) {
    const entry = changed.get(entryId) ?? entryOf(tournament, entryId);
    const key = scoreKey(at.number, game, seat);
    if (isSameScore(entry.scores[key], score)) continue;
    changed.set(entryId, { ...entry, scores: score ? { ...entry.scores, [key]: score } : without(entry.scores, key) });
  }
  const scored = withEntries(tournament, [...changed.values()]);
  return scored !== tournament && at.stage.kind === "round-robin" ? withPositionRoundKept(scored, at) : scored;
}

/** Once it has a score, no correction may pair it again. */
function withPositionRoundKept(tournament: Tournament, at: StageOf): Tournament {
  const { rows, meetings } = new Results(tournament).stage(at);
  const round = roundsOfRotation(rows.length) + 1;
  const hasBegun = rows.some(({ cells }) => cells[round - 1]?.some(({ score }) => score));
  if (hasBegun === (rulingsOf(tournament, at).positionRound !== undefined)) return tournament;
  const pairs = meetings
    .filter((meeting) => meeting.round === round)
    .map(({ sides }) => sides.map((side) => side!.row.entry.id));
  if (hasBegun && pairs.length === 0)
    refuse(
      "no_such_match",
      `Game ${round} is the position round, which is paired once every earlier game has its score.`,
    );
  return withRulings(tournament, at, { positionRound: hasBegun ? pairs : undefined });
}

/** A game that was bowled here stays so when it is typed as it stands. Another total takes its place only with `replace`. */
export function withTyped(tournament: Tournament, at: StageOf, typed: TypedScore[], replace: boolean): Tournament {
  const scores = typed.flatMap(({ pins, was, ...place }) => {
    const entry = entryOf(tournament, place.entryId);
    if (entry.eventId !== at.event.id) refuse("unknown_entry", `That entry is not in ${at.event.name}.`);
    const now = entry.scores[scoreKey(at.number, place.game, place.seat)];
    if ((now?.pins ?? null) === pins) return [];
    const game = `Game ${place.game} of ${nameOfEntry(tournament, entry)}`;
    if (now?.pins === null) refuseEntry(entry, "still_bowling", `${game} is on the lanes. Use its console.`);
    if (was !== undefined && was !== (now?.pins ?? null))
      refuse("score_changed", `${game} has just been made ${now?.pins ?? "blank"} by somebody else.`);
    // Its sheet would hand it over again.
    if (now?.sheetId && pins === null)
      refuseEntry(entry, "bowled_here", `${game} was bowled on the lanes, so it cannot be blank. Make it 0 instead.`);
    if (now?.sheetId && !replace)
      refuse(
        "would_replace_balls",
        `${game} was bowled on the lanes. Correct it on the sheet, or confirm that this replaces it.`,
      );
    return { ...place, score: pins === null ? undefined : { pins } };
  });
  const scored = withScores(tournament, at, scores);
  if (isKnockout(at.stage)) checkOnlyWinnersGoOn(new Results(tournament), new Results(scored), at);
  return scored;
}

/**
 * A correction may leave a loser in a later round, with a flag. A new score may not put one there, nor settle a tie that
 * waits for its roll-off. A file may bring a tie with the games after it, since no roll-off can be entered before it.
 */
function checkOnlyWinnersGoOn(before: Results, after: Results, at: StageOf): void {
  const was = before.stage(at);
  for (const { round, sides, winner, isUpset, isLevel } of after.stage(at).meetings) {
    if (!winner || !(isUpset || isLevel)) continue;
    const isWinner = ({ entry }: Row): boolean => entry.id === winner.entry.id;
    const next = sides.find((side) => side!.row === winner)!.cells.at(-1)![0]!.game + 1;
    const laterGames = was.rows.find(isWinner)?.cells.slice(next - 1) ?? [];
    if (laterGames.flat().some(({ score }) => score)) continue;

    const name = nameOfEntry(after.tournament, winner.entry);
    if (isUpset)
      refuseEntry(
        winner.entry,
        "no_such_match",
        `${name} has not won the match before game ${next}, and so cannot have a score for it.`,
      );
    const wasWaiting = was.meetings.some(
      (one) => one.round === round && one.isLevel && one.sides.some((side) => isWinner(side!.row)),
    );
    if (wasWaiting)
      refuseEntry(
        winner.entry,
        "no_such_match",
        `${name} is level in the match before game ${next}. Hold its roll-off first.`,
      );
  }
}
