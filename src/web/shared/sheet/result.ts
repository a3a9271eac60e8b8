// How a sheet ended, in the words that the monitor, the phone and the sheet to take home all use.
import type { Game } from "../../../protocol/sheets/game.js";
import type { Line, MatchScore, Sheet } from "../../../protocol/sheets/sheet.js";
import { pointsInWords, printPoints } from "../../../protocol/sport.js";
import { hasStarted, seriesOf } from "./reading.js";
import { moveText } from "./tournament.js";

const PODIUM_PLACES = 3;

export const gameNumbers = (sheet: Sheet): number[] => sheet.lines[0]?.games.map((_, index) => index + 1) ?? [];

/** A game as a recap has it: 167, a150 when absent, and nothing when it was not bowled. */
export function gameText(game: Game | undefined): string {
  if (game?.kind === "absent" || game?.kind === "vacant") return `${game.kind[0]}${game.total}`;
  if (game?.kind === "pacer" && hasStarted(game)) return `p${game.total}`;
  return game && game.kind !== "out" && (hasStarted(game) || game.kind === "typed") ? String(game.total) : "";
}

export const tookPart = (line: Line): boolean => line.games.some((game) => gameText(game) !== "");

/** A closed sheet may have been closed before its end. */
export function isOver({ status, lines, match }: Sheet): boolean {
  if (status !== "closed") return status === "finished";
  return lines.every(({ games, side }) => {
    const forfeited = match?.sides[(side ?? 1) - 1]?.forfeit?.games ?? [];
    const isDue = ({ kind }: Game, index: number): boolean =>
      kind !== "out" && kind !== "pacer" && !forfeited.includes(index + 1);
    return games.filter(isDue).every(({ complete }) => complete);
  });
}

export interface Placed {
  line: Line;
  series: number;
  place: number;
}

/** A party by series, best first. Ties share a place, and the next place is skipped. */
export function placesOf(sheet: Sheet): Placed[] {
  const ranked = sheet.lines
    .filter(tookPart)
    .map((line) => ({ line, series: seriesOf(line) }))
    .sort((a, b) => b.series - a.series);
  return ranked.map((one) => ({ ...one, place: ranked.findIndex(({ series }) => series === one.series) + 1 }));
}

export interface Step {
  place: number;
  series: number;
  names: string;
}

/** The steps that somebody stands on, and everybody else. */
export function podiumOf(sheet: Sheet): { steps: Step[]; others: Placed[] } {
  const places = placesOf(sheet);
  const firstOnEachStep = places.filter(({ place }, index) => place <= PODIUM_PLACES && place === index + 1);
  const steps = firstOnEachStep.map(({ place, series }) => {
    const names = places.filter((one) => one.place === place).map(({ line }) => line.name);
    return { place, series, names: names.join(", ") };
  });
  return { steps, others: places.filter(({ place }) => place > PODIUM_PLACES) };
}

function partyVerdict(sheet: Sheet): string {
  const places = placesOf(sheet);
  const winners = places.filter(({ place }) => place === 1).map(({ line }) => line.name);
  const best = places[0]?.series;
  if (best === undefined) return "Nobody bowled";
  if (places.length === 1) return `${winners[0]} bowled ${best}`;
  if (winners.length === 1) return `${winners[0]} wins with ${best}`;
  return `${winners.length === 2 ? winners.join(" and ") : `${winners.length} bowlers`} tie on ${best}`;
}

function matchVerdict({ sides, week, opponent, bankedOn }: MatchScore): string {
  const [winner, loser] = [...sides].sort((a, b) => b.points - a.points);
  if (bankedOn || !winner) return `Banked for week ${week}`;
  if (opponent) return `${winner.team} have bowled their games against ${opponent}`;
  if (!loser) return `${winner.team} take ${pointsInWords(winner.points)}`;
  const score = `${printPoints(winner.points)}–${printPoints(loser.points)}`;
  return winner.points === loser.points ? `The match is tied, ${score}` : `${winner.team} win ${score}`;
}

function verdictByTotal({ sides }: MatchScore): string {
  const [winner, loser] = [...sides].sort((a, b) => b.series - a.series);
  if (winner!.series === loser!.series) return `${winner!.team} and ${loser!.team} are level on ${winner!.series}`;
  return `${winner!.team} beat ${loser!.team} ${winner!.series}–${loser!.series}`;
}

/** Who won a sheet that is over. Nobody wins a pair of a squad, so that says where its bowlers go. */
export function verdictOf(sheet: Sheet): string {
  const { match, tournament, status } = sheet;
  if (match) return match.byTotal ? verdictByTotal(match) : matchVerdict(match);
  if (!tournament) return partyVerdict(sheet);
  return (status === "finished" && moveText(sheet)) || "All bowled";
}
