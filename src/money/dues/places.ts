// Who holds each of a team's places in each game of a night, which is what a fee is owed for.
import type { Lookup } from "../../league/results/lookup.js";
import { crewOf, fullLines, seatingOf } from "../../league/results/seating.js";
import { sharesALine } from "../../league/season/rules.js";
import type { Match, ScoreLine, Side } from "../../league/season/season.js";

export interface Place {
  /** Null for a vacancy. */
  bowlerId: string | null;
  absent: boolean;
  /** The bowler of the roster whom a substitute stands in for. */
  regularId?: string;
}

/** For each game, the team's places. With no match or no lineup yet, the roster fills them in its order. */
export function placesOf(lookup: Lookup, roster: string[], teamId: string, match: Match | undefined): Place[][] {
  const { teamSize, gamesPerMatch } = lookup.season;
  const side = match?.sides.find((one) => one.teamId === teamId);
  if (!match || !side || (side.lines.length === 0 && !side.forfeit)) {
    const usual = Array.from({ length: teamSize }, (_, slot) => ({ bowlerId: roster[slot] ?? null, absent: false }));
    return new Array<Place[]>(gamesPerMatch).fill(usual);
  }
  const lines = fullLines(lookup, match, side);
  return seatingOf(lookup, lines).map((row, game) => {
    const places = row.flatMap((index) => placesOfLine(lookup, match, side, lines[index]!, game));
    return withRegulars(places, roster, lines);
  });
}

function placesOfLine(lookup: Lookup, match: Match, side: Side, line: ScoreLine, game: number): Place[] {
  const kind = line.games[game]?.kind ?? (side.forfeit?.games.includes(game + 1) ? "absent" : undefined);
  const ids = sharesALine(lookup.season.rules) ? crewOf(lookup, match, side, line.bowlerId) : [line.bowlerId];
  return ids.map((id) => ({ bowlerId: kind === "vacant" ? null : id, absent: kind === "absent" }));
}

/** A substitute stands in for a regular who is out: the one who shares the slot, or has it on the roster, or the first. */
function withRegulars(places: Place[], roster: string[], lines: ScoreLine[]): Place[] {
  const out = new Set(roster.filter((id) => !places.some(({ bowlerId }) => bowlerId === id)));
  const choices: ((id: string, slot: number) => boolean)[] = [
    (id, slot) => lines.some((line) => line.bowlerId === id && line.slot === slot),
    (id, slot) => roster[slot - 1] === id,
    () => true,
  ];
  for (const fits of choices) {
    for (const [index, place] of places.entries()) {
      if (place.bowlerId === null || place.regularId || roster.includes(place.bowlerId)) continue;
      place.regularId = [...out].find((id) => fits(id, index + 1));
      if (place.regularId) out.delete(place.regularId);
    }
  }
  return places;
}
