import { parseScore, type Score } from "../../competition/score.js";
import { disciplines } from "../../scoring/discipline.js";
import { refuse } from "../../scoring/refusal.js";
import type { Figures } from "../results/figures.js";
import type { Lookup } from "../results/lookup.js";
import { disciplineIn } from "./occasions.js";
import { slotsOf } from "./rules.js";
import type { Match, ScoreLine, Season, Side } from "./season.js";
import { assignSlots, hasScoreIn, joinRows, withPicks } from "./slots.js";

export interface TypedLine {
  bowlerId: string | null;
  slot?: number | undefined;
  /** The slot of each game, where one differs from `slot`. */
  slots?: (number | null)[] | undefined;
  games: (string | number | null)[];
  /** Left out, it stays as it was. */
  date?: string | null | undefined;
}

export function withMatch(season: Season, match: Match): Season {
  if (season.matches.includes(match)) return season;
  return { ...season, matches: season.matches.map((old) => (old.id === match.id ? match : old)) };
}

export function withSide(match: Match, side: Side): Match {
  if (match.sides.includes(side)) return match;
  return { ...match, sides: match.sides.map((old) => (old.teamId === side.teamId ? side : old)) };
}

export function sideOf(lookup: Lookup, match: Match, number: number): Side {
  const sides = lookup.sides(match);
  if (number === 2 && sides.length === 1) refuse("bye_has_no_scores", "This match is a bye, so it has no second side.");
  return sides[number - 1] ?? refuse("unknown_side", "A match has sides 1 and 2.");
}

/** What lines say, whatever the order of their keys. Without `whole`, only their finished scores. */
function summaryOf(lines: ScoreLine[], whole: boolean): string {
  const rows = lines.map(({ bowlerId, slot, date, picks, games }) => ({
    line: [bowlerId, slot, date, whole && picks],
    games: games.map((s) =>
      s && (whole || !s.pending)
        ? [s.kind, s.pins, s.scratch, s.onLanes, s.pending, s.credited, s.relief?.bowlerId, s.relief?.frames, s.slot]
        : null,
    ),
  }));
  return JSON.stringify(whole ? rows : rows.filter((row) => row.games.some(Boolean)));
}

/** A side with new lines. Its version rises only if its scores differ, and it is the same object if nothing does. */
export function withLines(side: Side, lines: ScoreLine[]): Side {
  if (summaryOf(lines, true) === summaryOf(side.lines, true)) return side;
  const rescored = summaryOf(lines, false) !== summaryOf(side.lines, false);
  const version = rescored ? side.version + 1 : side.version;
  return { ...side, lines: lines.map((line) => keepingDates(line, side)), version };
}

/** A corrected game was still bowled when it was. */
function keepingDates(line: ScoreLine, before: Side): ScoreLine {
  const games = line.games.map((score, game) => {
    const date = before.lines.find((old) => old.bowlerId === line.bowlerId)?.games[game]?.date;
    return score && !score.pending && date ? { ...score, date } : score;
  });
  return { ...line, games };
}

/** Puts typed totals in place of a side's lines. A game bowled on the lanes stays so when it is typed as it stands. */
export function typeScores(figures: Figures, match: Match, side: Side, typed: TypedLine[]): Side {
  const { gamesPerMatch } = figures.season;
  const { best } = disciplines[disciplineIn(figures.season, match.week)];
  const shown = figures.match(match.id).sides.find(({ teamId }) => teamId === side.teamId)?.lines ?? [];
  const rows = typed.map(({ bowlerId, slot, slots, games, date }) => {
    if (games.length > gamesPerMatch)
      refuse("wrong_game_count", `A match has ${gamesPerMatch} games, not ${games.length}.`);
    const old = side.lines.find((line) => bowlerId !== null && line.bowlerId === bowlerId);
    const results = shown.find((line) => line.bowlerId === bowlerId)?.games;
    const scores = Array.from({ length: gamesPerMatch }, (_, game): Score | null => {
      const score = parseScore(games[game] ?? null, best);
      const kept = score && asItWas(score, old?.games[game], results?.[game]?.total);
      return kept && slots?.[game] ? { ...kept, slot: slots[game] } : kept;
    });
    const bowledOn = date === undefined ? old?.date : date;
    return { bowlerId, slot, games: scores, ...(bowledOn && { date: bowledOn }) };
  });
  const lines = joinRows(assignSlots(rows, slotsOf(figures.season)));
  return withLines(
    side,
    lines.map((line) => keepingBlanks(line, lines, side)),
  );
}

/** A total cannot say all that is known of a game: that it has balls, or who shared it. `shown` is its total now. */
function asItWas(typed: Score, was: Score | null | undefined, shown: number | undefined): Score {
  if (was?.kind !== typed.kind) return typed;
  const { slot, ...known } = was;
  if (was.onLanes && typed.pins === shown) return known;
  return was.relief ? { ...typed, relief: was.relief } : typed;
}

/** A blank leaves a game on the lanes to go on, and a pick to stand, unless another line now has a score in that slot. */
function keepingBlanks(line: ScoreLine, lines: ScoreLine[], before: Side): ScoreLine {
  const old = before.lines.find(({ bowlerId }) => bowlerId === line.bowlerId);
  const games = line.games.map((score, game) => {
    const was = old?.games[game];
    return score ?? (was?.pending && !hasScoreIn(lines, game, was.slot ?? line.slot) ? was : null);
  });
  return withPicks({ ...line, games }, (game) => {
    const slot = old?.picks?.[game];
    return slot && !hasScoreIn(lines, game, slot) ? slot : null;
  });
}

/** The finished games of `before` that were bowled on the lanes, and that `after` no longer has. */
export function replacedGames(before: Side[], after: Side[]): { bowlerId: string | null; game: number }[] {
  const lines = after.flatMap((side) => side.lines);
  return before
    .flatMap((side) => side.lines)
    .flatMap(({ bowlerId, games }) => {
      const now = lines.find((line) => line.bowlerId === bowlerId)?.games;
      return games.flatMap((score, index) =>
        score?.onLanes && !score.pending && !now?.[index]?.onLanes ? { bowlerId, game: index + 1 } : [],
      );
    });
}
