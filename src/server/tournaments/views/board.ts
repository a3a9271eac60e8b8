// A stage as it stands ball by ball.
import { sum } from "../../../competition/lists.js";
import { placesOf } from "../../../competition/ranking.js";
import type { Sheet } from "../../../play/sheet.js";
import { searchNameOf } from "../../../protocol/bowlers/names.js";
import type { BoardQuery } from "../../../protocol/tournaments/requests.js";
import type * as View from "../../../protocol/tournaments/views.js";
import { refuse } from "../../../scoring/refusal.js";
import { laneInGame } from "../../../tournament/lanes/squads.js";
import { handicapOf, isPending, isScored, type Cell } from "../../../tournament/results/cells.js";
import { earnedIn, flagsOf } from "../../../tournament/results/cut.js";
import { divisionOf, finishersOf } from "../../../tournament/results/final.js";
import { liveOn, paceOf, pinsNeeded, type Live, type Paced } from "../../../tournament/results/pace.js";
import type { Results } from "../../../tournament/results/results.js";
import type { Meeting, Row } from "../../../tournament/results/row.js";
import { isDone, isOver, statusOf } from "../../../tournament/results/status.js";
import { rollOffTotal } from "../../../tournament/results/ties.js";
import {
  advanceOf,
  isKnockout,
  lineId,
  nameOfEntry,
  personOf,
  rulingsOf,
  seatsOf,
  type Division,
  type StageOf,
} from "../../../tournament/tournament.js";
import { titleOfRound, titleOfStage } from "../../../tournament/words.js";

export type Wanted = Omit<BoardQuery, "stage">;

interface Scene {
  results: Results;
  at: StageOf;
  sheets: Sheet[];
  live: Live;
}

function scratchSoFar({ live }: Scene, game: Cell[]): number | null {
  const pins = game.flatMap((cell) => cell.score?.pins ?? live(cell)?.pins ?? []);
  return pins.length > 0 ? sum(pins) : null;
}

const handicapSoFar = ({ live }: Scene, cells: Cell[]): number =>
  handicapOf(cells) + sum(cells.filter(live).map(({ handicap }) => handicap));

function laneOf({ results, at, sheets }: Scene, { entry, cells }: Row): number | null {
  const inPlay = cells.flat().find(isPending);
  const sheet = sheets.find(({ id }) => id === inPlay?.score!.sheetId);
  const line = sheet?.lines.find(({ id }) => id === lineId(inPlay!.entryId, inPlay!.seat));
  if (line) return sheet!.lanes[line.side - 1] ?? sheet!.lanes[0]!;
  const start = entry.starts[at.number];
  const next = cells.findLastIndex((game) => game.some(isScored)) + 2;
  if (!start?.lane || next > cells.length || entry.withdrawn) return null;
  return laneInGame(results.tournament.squads[start.squadId]!, start.lane, next);
}

function meetingView(scene: Scene, { round, sides, isOver, isLevel = false, winner }: Meeting): View.Meeting {
  const { results, at, sheets } = scene;
  const sheetId =
    sides.flatMap((side) => side?.cells.flat() ?? []).find(({ score }) => score?.sheetId)?.score!.sheetId ?? null;
  return {
    round,
    title: titleOfRound(at, round, results.field(at).length),
    sides: sides.map((side) => {
      if (!side) return null;
      const { row, cells } = side;
      const games = cells.map((game) => scratchSoFar(scene, game));
      const total = sum(games.map((pins) => pins ?? 0)) + handicapSoFar(scene, cells.flat());
      return {
        entryId: row.entry.id,
        name: nameOfEntry(results.tournament, row.entry),
        seed: row.seed,
        firstGame: cells[0]?.[0]?.game ?? null,
        games,
        total,
      };
    }),
    winnerId: winner?.entry.id ?? null,
    level: isLevel,
    sheetId,
    lanes: (!isOver && sheets.find(({ id }) => id === sheetId)?.lanes) || [],
  };
}

/** A division is paid by itself, and has no cut of its own. A cut that is by squad has no one line. */
function linesOf(
  { event, number, stage }: StageOf,
  division: Division | undefined,
): Pick<View.Board, "cutAfter" | "cashAfter"> {
  const isLast = number === event.stages.length;
  const cutAfter = isLast || (stage.kind === "pins" && stage.bySquad) ? null : (advanceOf(stage) ?? null);
  const paid = (division ?? event).prizes.length;
  const isDecidedHere = isLast ? !isKnockout(stage) : cutAfter !== null && !division && paid > cutAfter;
  return { cutAfter: division ? null : cutAfter, cashAfter: paid > 0 && isDecidedHere ? paid : null };
}

export function boardOf(results: Results, at: StageOf, sheets: Sheet[], wanted: Wanted): View.Board {
  const { tournament } = results;
  const { event, number, stage } = at;
  const scene = { results, at, sheets, live: liveOn(sheets) };
  const { meetings, order: byTotal } = results.stage(at);
  const { cut, rollOffs = [] } = rulingsOf(tournament, at);
  const status = statusOf(results, at);
  const byPace = status === "in-play" && !isKnockout(stage);
  const division =
    wanted.division === undefined
      ? undefined
      : (event.divisions.find(({ name }) => name === wanted.division) ??
        refuse("unknown_division", `${event.name} has no such division.`));
  const lines = linesOf(at, division);

  const pace = paceOf(results, at, scene.live);
  const isInDivision = ({ row }: Paced): boolean => !division || divisionOf(event, row.entry) === division;
  const order = byPace ? pace.order : byTotal.map((level) => level.map(({ seed }) => pace.all[seed - 1]!));
  const placed = placesOf(division ? order.map((level) => level.filter(isInDivision)) : order);
  const ranked = placed.map(({ item }) => item);
  // By seed. A set of thousands would take longer than all the rest, with every ball.
  const hasPlace = new Uint8Array(pace.all.length + 1);
  for (const { row } of ranked) hasPlace[row.seed] = 1;
  const unplaced = pace.all
    .filter((one, index) => !hasPlace[index + 1] && isInDivision(one))
    .map((item) => ({ item, place: null, tied: false }));

  const search = wanted.search && searchNameOf(wanted.search);
  function isWanted({ row: { entry } }: Paced): boolean {
    const people = entry.bowlers.map(({ id }) => personOf(tournament, id));
    if (wanted.bowlerId) return people.some(({ id }) => id === wanted.bowlerId);
    return [entry.name ?? "", ...people.map(({ name }) => name)].some((name) => searchNameOf(name).includes(search!));
  }
  const everybody = [...placed, ...unplaced];
  const all = search || wanted.bowlerId ? everybody.filter(({ item }) => isWanted(item)) : everybody;

  const rows = all.slice(wanted.offset, wanted.offset + wanted.limit).map(({ item, place, tied }): View.BoardRow => {
    const { entry, cells, carried, bonus } = item.row;
    const needs = (places: number | null): number | null =>
      byPace && places && place && !isDone(item.row) ? pinsNeeded(ranked, ranked.indexOf(item), places) : null;
    return {
      ...{ entryId: entry.id, place, tied, carried, bonus, total: item.total, withdrawn: entry.withdrawn },
      name: nameOfEntry(tournament, entry),
      bowlers: entry.bowlers.map(({ id }) => personOf(tournament, id)),
      games: cells.map((game) => scratchSoFar(scene, game)),
      handicap: handicapSoFar(scene, cells.flat()),
      frames: Math.round(item.frames / seatsOf(event).length),
      pace: byPace && place ? item.pace : null,
      lane: laneOf(scene, item.row),
      onLanes: item.row.onLanes,
      division: divisionOf(event, entry)?.name ?? null,
      advanced: cut?.entryIds.includes(entry.id) ?? false,
      toCut: needs(lines.cutAfter),
      toCash: needs(lines.cashAfter),
    };
  });

  const named = (id: string): { id: string; name: string } => ({
    id,
    name: nameOfEntry(tournament, tournament.entries[id]!),
  });
  const ties = cut || status === "ready" || number === event.stages.length ? [] : earnedIn(results, at).ties;
  const hasChampion = number === results.stageNow(event).number && isOver(results, event);
  return {
    ...{ eventId: event.id, event: event.name, stage: number, kind: stage.kind, status, byPace, rows, ...lines },
    title: titleOfStage(event, number),
    games: pace.all[0]?.row.cells.length ?? results.games(at),
    entries: all.length,
    meetings: meetings.map((meeting) => meetingView(scene, meeting)),
    // Two who are level in mid-stage are no tie yet.
    ties: ties
      .filter((tie) => tie.rows.every(isDone))
      .map((tie) => ({ entries: tie.rows.map(({ entry }) => named(entry.id)), places: tie.places })),
    rollOffs: rollOffs.map((rollOff) => ({
      id: rollOff.id,
      frames: rollOff.frames,
      sheetId: Object.values(rollOff.scores)[0]?.sheetId ?? null,
      entries: rollOff.entryIds.map((id) => ({
        ...named(id),
        total: rollOffTotal(tournament, at, rollOff, tournament.entries[id]!),
      })),
    })),
    champions: hasChampion
      ? finishersOf(results, event).flatMap(({ place, item }) => (place === 1 ? named(item.entry.id).name : []))
      : [],
    flags: flagsOf(results, at),
  };
}
