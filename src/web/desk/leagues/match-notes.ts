import type { Match } from "../../../protocol/leagues/match.js";
import { dateText } from "../../shared/sheet/reading.js";

/** What is out of the ordinary for one side of a match. */
export function notesOn({ sides, date, status }: Match, index: number): string[] {
  const { team, forfeit, games, date: ownDate, series, lines } = sides[index]!;
  const notes: string[] = [];
  if (sides.length === 1) notes.push(`${team} has a bye, and bowls by itself.`);
  if (forfeit) {
    const which = forfeit.games.length === games.length ? "" : ` game ${forfeit.games.join(", ")}`;
    notes.push(`${team} forfeits${which}: ${forfeit.reason}`);
  } else if (games.some(({ forfeited }) => forfeited)) {
    notes.push(`${team} forfeits for want of a legal lineup.`);
  }
  if (ownDate && ownDate !== date) {
    const verb = series.scratch > 0 || status === "finished" ? "bowled" : "bowls";
    notes.push(`${team} ${verb} ${ownDate < date ? "ahead" : "late"}, on ${dateText(ownDate)}.`);
  }
  if (status === "finished") return notes;
  const absent = lines.filter((line) => line.games[games.length - 1]?.kind === "absent");
  if (absent.length > 0) notes.push(`Absent for ${team}: ${absent.map(({ name }) => name).join(", ")}.`);
  for (const line of lines) {
    const banked = line.games.filter((game) => game?.onLanes && game.date < (ownDate ?? date));
    if (banked.length > 0) notes.push(`${line.name} has banked ${banked.map((game) => game!.total).join(", ")}.`);
  }
  return notes;
}
