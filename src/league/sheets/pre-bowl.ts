// One bowler's games, bowled ahead on a sheet of their own and banked for the match.
import { wasOnApproach, type Score } from "../../competition/score.js";
import { scoreCard } from "../../play/score-card.js";
import { blankCard, type Card, type Line, type Sheet } from "../../play/sheet.js";
import { refuse } from "../../scoring/refusal.js";
import type { Figures } from "../results/figures.js";
import { rateLineup } from "../results/lineup.js";
import { rateBowler } from "../results/rating.js";
import { fullLines } from "../results/seating.js";
import type { NewId } from "../schedule/pairing.js";
import { dateOfSide } from "../season/dates.js";
import { withMatch } from "../season/entry.js";
import { disciplineIn } from "../season/occasions.js";
import { slotOfBowler, withGame } from "../season/one-game.js";
import { memberOf } from "../season/roster.js";
import { sharesALine } from "../season/rules.js";
import { isOnLanes, type Match, type Season } from "../season/season.js";

export interface PreBowl {
  bowlerId: string;
  lanes: number[];
  date: string;
}

/** The games that the bowler still lacks. They are rated with the average of the day on which they are bowled. */
export function preBowlSheet({ season, lookup }: Figures, match: Match, given: PreBowl, newId: NewId): Sheet {
  const { bowlerId, lanes, date } = given;
  const { name } = memberOf(season, bowlerId);
  if (sharesALine(season.rules))
    refuse("shared_line", "A team bowls one line, so it pre-bowls together. Start that team alone.");
  const sides = lookup.sides(match);
  const side =
    sides.find((one) => fullLines(lookup, match, one).some((line) => line.bowlerId === bowlerId)) ??
    refuse("not_in_lineup", `${name} is not in this match's lineup. Put them in it first.`);
  const night = dateOfSide(season, match, side);
  if (date > night) refuse("not_ahead", `That match was on ${night}. Type games that are bowled late on its recap.`);
  if (isOnLanes(match)) refuse("match_in_play", `That match is on the lanes, so ${name} bowls there.`);

  const { slot, games } = fullLines(lookup, match, side).find((line) => line.bowlerId === bowlerId)!;
  if (games.every(wasOnApproach)) refuse("has_scores", `${name} already has every game of week ${match.week}.`);
  const dated = games.map((score): Score => (wasOnApproach(score) ? score : { kind: "bowled", pins: null, date }));
  const { average, handicap } = rateBowler(lookup, match, side, { bowlerId, games: dated });
  const isRated = average.source !== "vacancy" && average.source !== "tonight";
  const line: Line = {
    id: newId(),
    name,
    bowlerId,
    side: 1,
    slot,
    figures: isRated ? { average: average.value, handicap, provisional: false } : undefined,
    cards: games.map((score) => (wasOnApproach(score) ? { ...blankCard("typed"), score: score.pins! } : blankCard())),
  };
  const terms = {
    teamId: side.teamId,
    team: lookup.teamName(side.teamId),
    handicaps: games.map(() => (isRated ? handicap : 0)),
    forfeits: games.map(() => false),
    targets: games.map(() => null),
    points: 0,
  };
  const opponent = sides.find((other) => other !== side);
  return {
    id: newId(),
    version: 0,
    discipline: disciplineIn(season, match.week),
    lanes,
    games: season.gamesPerMatch,
    pattern: season.rules.lanes,
    framesPerTurn: season.rules.framesPerTurn,
    closed: false,
    lines: [line],
    removed: [],
    owner: { kind: "league", id: season.id, contestId: match.id },
    match: {
      title: season.name,
      round: match.week,
      provisional: false,
      sides: [terms],
      ...(opponent && { opponent: lookup.teamName(opponent.teamId) }),
      bankedOn: date,
    },
  };
}

/** A game of a pre-bowl whose total has changed. Null is unfinished. */
export interface Banking {
  bowlerId: string;
  game: number;
  from: number | null;
  to: number | null;
}

/** One change to a sheet reaches one game at most. A pacer's games are no concern of the league's. */
export function bankingBetween(was: Sheet, now: Sheet): Banking | undefined {
  const [before, after] = [was, now].map(({ lines }) => lines.find(({ slot }) => slot > 0)!) as [Line, Line];
  const totalOf = (card: Card): number | null => {
    const { total, complete } = scoreCard(now.discipline, card);
    return complete ? total : null;
  };
  return after.cards
    .map((card, index) => ({
      bowlerId: after.bowlerId!,
      game: index + 1,
      from: totalOf(before.cards[index]!),
      to: totalOf(card),
    }))
    .find(({ from, to }) => from !== to);
}

/** The games follow the team, which may have been given another opponent since. */
export function bank({ season, lookup }: Figures, sheet: Sheet, { bowlerId, game, from, to }: Banking): Season {
  const { round: week, sides, bankedOn } = sheet.match!;
  const { teamId } = sides[0]!;
  const match = lookup.matches(week).find((one) => lookup.sides(one).some((side) => side.teamId === teamId));
  const side = match?.sides.find((one) => one.teamId === teamId);
  if (!match || !side) return overtaken("Its team has no match that week now");
  if ((from === null || to === null) && isOnLanes(match)) overtaken("The match is on the lanes");
  const lineup = rateLineup(lookup, match, side);
  const slot = slotOfBowler(lineup, game, bowlerId) ?? overtaken("That bowler is no longer in the lineup");
  const held = lineup.seats[game - 1]![slot - 1]!.score;
  const isBanked = wasOnApproach(held) && held.onLanes && !held.pending && held.pins === from;
  if (from === null ? wasOnApproach(held) : !isBanked) overtaken(`The match has its own game ${game} for that bowler`);

  const date = bankedOn! < dateOfSide(season, match, side) ? { date: bankedOn } : {};
  const score: Score | null = to === null ? null : { kind: "bowled", pins: to, onLanes: true, ...date };
  return withMatch(season, withGame(lookup, match, side, { game, slot, bowlerId }, score));
}

function overtaken(cause: string): never {
  return refuse("sheet_superseded", `${cause}, so this cannot be banked. Ask the secretary to type it on the recap.`);
}
