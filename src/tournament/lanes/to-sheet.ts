// The sheets that a squad, a match or a roll-off is bowled on.
import { numbersTo, sum } from "../../competition/lists.js";
import { checkLineup } from "../../play/lineup.js";
import {
  blankCard,
  MAX_GAMES,
  type Billing,
  type Card,
  type Line,
  type MatchTerms,
  type Sheet,
} from "../../play/sheet.js";
import { disciplines, FRAMES } from "../../scoring/discipline.js";
import { refuse } from "../../scoring/refusal.js";
import { isScored, type Cell } from "../results/cells.js";
import type { Results } from "../results/results.js";
import type { Meeting, Row } from "../results/row.js";
import { rollOffHandicaps } from "../results/ties.js";
import {
  handicapsOf,
  isKnockout,
  lineId,
  personOf,
  rulingsOf,
  seatsOf,
  stageKey,
  stageOf,
  type Entry,
  type RollOff,
  type Squad,
  type StageOf,
  type Tournament,
} from "../tournament.js";
import { occasionOf, titleOfRound } from "../words.js";
import { laneInGame, pairsOf } from "./squads.js";

interface Seating {
  entry: Entry;
  side: 1 | 2;
  cardsOf(seat: number): Card[];
}

function linesOf(
  tournament: Tournament,
  { event }: StageOf,
  { entry, side, cardsOf }: Seating,
  handicaps: number[],
  inMatch: boolean,
): Line[] {
  const people = entry.bowlers
    .map(({ id }) => personOf(tournament, id))
    .map(({ id, name }) => ({ bowlerId: id, name }));
  return seatsOf(event).map((seat) => {
    const averages = (event.baker ? entry.bowlers : [entry.bowlers[seat]!]).flatMap(({ average }) => average ?? []);
    const average = averages.length > 0 ? Math.floor(sum(averages) / averages.length) : undefined;
    // A sheet keeps no known bowler's name, so a team with no name of its own goes by its number.
    const who = event.baker
      ? { bowlerId: null, name: entry.name ?? `Team ${entry.number}`, baker: people }
      : people[seat]!;
    const figures = average !== undefined && { figures: { average, handicap: handicaps[seat]!, provisional: false } };
    return { id: lineId(entry.id, seat), ...who, side, slot: inMatch ? seat + 1 : 0, ...figures, cards: cardsOf(seat) };
  });
}

interface SheetPlan {
  lanes: number[];
  seatings: Seating[];
  billing: Pick<Billing, "occasion" | "firstGames"> & Partial<Billing>;
  handicapsOf(entry: Entry): number[];
  /** Set for a match of two entries. */
  round?: number;
}

function sheetOf(tournament: Tournament, at: StageOf, id: string, plan: SheetPlan): Sheet {
  const { name: title, discipline } = tournament.setup;
  const { seatings, round } = plan;
  const lines = seatings.flatMap((seating) =>
    linesOf(tournament, at, seating, plan.handicapsOf(seating.entry), round !== undefined),
  );
  const games = lines[0]!.cards.length;
  const sides = seatings.map(({ entry }) => ({
    teamId: entry.id,
    team: entry.name ?? "",
    handicaps: numbersTo(games).map(() => sum(plan.handicapsOf(entry))),
    forfeits: numbersTo(games).map(() => false),
    targets: numbersTo(games).map(() => null),
    points: 0,
  }));
  const match: MatchTerms | null =
    round === undefined
      ? null
      : { title, round, occasion: plan.billing.occasion, provisional: false, byTotal: true, sides };
  return checkLineup({
    ...{ id, version: 0, discipline, lanes: plan.lanes, games, match, closed: false, removed: [] },
    pattern: "cross",
    framesPerTurn: disciplines[discipline].framesPerTurn,
    lines: lines.sort((a, b) => a.side - b.side),
    owner: { kind: "tournament", id: tournament.id, contestId: stageKey(at) },
    billing: { title, eventId: at.event.id, stage: at.number, ...plan.billing },
  });
}

/** A game that has its score already is shown as that total, and is not bowled again. */
const cardOf = (cell: Cell, isDue = true): Card =>
  isScored(cell) ? { ...blankCard("typed"), score: cell.score!.pins! } : blankCard(isDue ? "bowled" : "out");

function plansDue(results: Results, at: StageOf, squad: Squad): SheetPlan[] {
  if (rulingsOf(results.tournament, at).cut) return [];
  return at.stage.kind === "pins" ? blocksDue(results, at, squad) : matchesDue(results, at, squad);
}

export const pairsDue = (results: Results, squad: Squad): number =>
  plansDue(results, stageOf(results.tournament, squad.eventId, squad.stage), squad).length;

/** The sheets that can go on the lanes now, as far as the tournament knows. Their lanes may yet be in use. */
export function sheetsDue(results: Results, squad: Squad, newId: () => string): Sheet[] {
  const at = stageOf(results.tournament, squad.eventId, squad.stage);
  if (at.stage.kind === "pins" && at.stage.games > MAX_GAMES) {
    refuse(
      "too_many_games",
      `A stage of more than ${MAX_GAMES} games cannot be scored on the lanes. Split it in two, and carry the pins.`,
    );
  }
  return plansDue(results, at, squad).map((plan) =>
    sheetOf(results.tournament, at, newId(), { ...plan, billing: { ...plan.billing, squadId: squad.id } }),
  );
}

/** A game that was missed is not gone back to. One that is typed for only some seats is still to bowl for the rest. */
function nextGameOf({ cells }: Row): number {
  const latest = cells.findLastIndex((game) => game.some(({ score }) => score)) + 1;
  if (latest === 0) return 1;
  const scores = cells[latest - 1]!.map(({ score }) => score);
  const isPartlyTyped = scores.includes(undefined) && !scores.some((score) => score?.sheetId);
  return isPartlyTyped ? latest : latest + 1;
}

/** A sheet holds the games between two moves, after the earlier ones as totals, so that it counts and adds up as the stage does. */
function blocksDue(results: Results, at: StageOf, squad: Squad): SheetPlan[] {
  const { tournament } = results;
  const games = results.games(at);
  const every = squad.move?.every ?? games;
  const laneOf = ({ entry }: Row, game: number): number => laneInGame(squad, entry.starts[at.number]!.lane!, game);
  const rows = results
    .stage(at)
    .rows.filter(
      ({ entry }) =>
        !entry.withdrawn && entry.starts[at.number]?.squadId === squad.id && entry.starts[at.number]!.lane !== null,
    );

  const plans: SheetPlan[] = [];
  const hasEarlierGame = new Set<Row>();
  for (let first = 1; first <= games; first += every) {
    const last = Math.min(games, first + every - 1);
    for (const lanes of pairsOf(squad)) {
      const group = rows.filter((row) => lanes.includes(laneOf(row, first)));
      // Somebody who comes after their pair has bowled these games has missed them.
      if (group.some(({ cells }) => cells[last - 1]!.some(({ score }) => score?.sheetId))) continue;
      const due = group.filter((row) => nextGameOf(row) <= last);
      const mustWait =
        group.some((row) => row.onLanes || hasEarlierGame.has(row)) || plans.some((plan) => plan.lanes[0] === lanes[0]);
      for (const row of due) hasEarlierGame.add(row);
      if (due.length === 0 || mustWait) continue;
      const seatings = due.map((row): Seating => ({
        entry: row.entry,
        side: laneOf(row, first) === lanes[0] ? 1 : 2,
        cardsOf: (seat) =>
          row.cells
            .slice(0, last)
            .map((game, index) => cardOf(game[seat]!, index + 1 >= Math.max(first, nextGameOf(row)))),
      }));
      const nextLanes =
        last < games ? lanes.map((lane) => laneInGame(squad, startOf(squad, lane, first), last + 1)) : undefined;
      const billing = { occasion: occasionOf(at), firstGames: {}, nextLanes };
      plans.push({ lanes, seatings, billing, handicapsOf: (entry) => handicapsOf(tournament, at.event, entry) });
    }
  }
  return plans;
}

/** The starting lane of those who are on `lane` in a game. */
const startOf = (squad: Squad, lane: number, game: number): number =>
  pairsOf(squad)
    .flat()
    .find((start) => laneInGame(squad, start, game) === lane)!;

function matchesDue(results: Results, at: StageOf, squad: Squad): SheetPlan[] {
  const { tournament } = results;
  const { meetings, rows } = results.stage(at);
  const isSet = ({ sides, isOver }: Meeting): boolean =>
    !isOver && sides.every((side) => side && side.cells.length > 0);
  const open = meetings.filter(isSet);
  // In a round robin an entry has all its matches from the start, and bowls them in order.
  const isNext = (meeting: Meeting): boolean =>
    meeting.sides.every(
      (side) =>
        side!.row.entry.withdrawn ||
        (!side!.row.onLanes && open.find(({ sides }) => sides.some((other) => other!.row === side!.row)) === meeting),
    );
  const pairs = pairsOf(squad);
  return open.filter(isNext).map((meeting) => {
    const { round } = meeting;
    const sides = meeting.sides.flatMap((side) => (side!.row.entry.withdrawn ? [] : side!));
    const index = meetings.filter((other) => other.round === round).indexOf(meeting);
    const seatings = sides.map(({ row, cells }, side): Seating => ({
      entry: row.entry,
      side: side === 0 ? 1 : 2,
      cardsOf: (seat) => cells.map((game) => cardOf(game[seat]!)),
    }));
    const title = titleOfRound(at, round, rows.length);
    return {
      // A round robin moves on a pair with each game.
      lanes: pairs[(index + (isKnockout(at.stage) ? 0 : round - 1)) % pairs.length]!,
      seatings,
      billing: {
        occasion: `${at.event.name}, ${isKnockout(at.stage) ? title : `round robin ${title.toLowerCase()}`}`,
        firstGames: Object.fromEntries(sides.map(({ row, cells }) => [row.entry.id, cells[0]![0]!.game])),
      },
      handicapsOf: (entry: Entry) => handicapsOf(tournament, at.event, entry),
      round: sides.length === 2 ? round : undefined,
    };
  });
}

/** The ninth and tenth frames are a game whose first eight count for nothing. */
export function rollOffSheet(
  tournament: Tournament,
  at: StageOf,
  rollOff: Omit<RollOff, "scores">,
  lanes: number[],
  id: string,
): Sheet {
  const skipped = numbersTo(FRAMES - rollOff.frames);
  const card: Card = { ...blankCard(), ...(skipped.length > 0 && { credit: { frames: skipped, score: 0 } }) };
  const { entryIds } = rollOff;
  return sheetOf(tournament, at, id, {
    lanes,
    seatings: entryIds.map((entryId, index) => ({
      entry: tournament.entries[entryId]!,
      side: index % 2 === 0 ? 1 : 2,
      cardsOf: () => [{ ...card }],
    })),
    billing: { occasion: `${at.event.name}, roll-off`, firstGames: {}, rollOffId: rollOff.id },
    handicapsOf: (entry) => rollOffHandicaps(tournament, at, rollOff, entry),
    round: entryIds.length === 2 ? 1 : undefined,
  });
}
