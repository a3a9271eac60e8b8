// What the director decides: the cut, a round robin's pairings, and roll-offs.
import { repeated } from "../../competition/lists.js";
import { listInWords } from "../../league/results/words.js";
import { disciplines, FRAMES } from "../../scoring/discipline.js";
import { refuse } from "../../scoring/refusal.js";
import { isPending, isScored } from "../results/cells.js";
import { earnedIn } from "../results/cut.js";
import { lineupOf, type Results } from "../results/results.js";
import { roundsOfRotation } from "../results/round-robin.js";
import type { Row } from "../results/row.js";
import { squadsToCome } from "../results/status.js";
import {
  advanceOf,
  hasScoresIn,
  isKnockout,
  nameOfEntry,
  rulingsOf,
  stageKey,
  stageOf,
  withEntries,
  without,
  withRulings,
  type RollOff,
  type StageOf,
  type Tournament,
} from "../tournament.js";
import { occasionOf } from "../words.js";
import { checkField } from "./format.js";

const idsOf = (rows: Row[]): string[] => rows.map(({ entry }) => entry.id);

const namesOf = ({ tournament }: Results, rows: Row[]): string =>
  listInWords(rows.map(({ entry }) => nameOfEntry(tournament, entry)));

function rowsNamed(results: Results, at: StageOf, ids: string[]): Row[] {
  const rows = new Map(results.stage(at).rows.map((row) => [row.entry.id, row]));
  const named = ids.map(
    (id) => rows.get(id) ?? refuse("unknown_entry", `One of those entries is not in ${occasionOf(at)}.`),
  );
  const twice = repeated(ids);
  if (twice) refuse("entry_twice", `${namesOf(results, [rows.get(twice)!])} is named twice.`);
  return named;
}

/** Somebody who stopped early is waited for if they have a lane or an opponent, unless the director gives a reason. */
function checkBowled(results: Results, at: StageOf, reason: string | undefined): void {
  const { rows } = results.stage(at);
  const unfinished = (why: string): never => refuse("stage_unfinished", `${occasionOf(at)} is not over: ${why}.`);
  const bowling = rows.filter(({ cells }) => cells.flat().some(isPending));
  if (bowling.length > 0) unfinished(`${namesOf(results, bowling.slice(0, 1))} is still on the lanes`);
  const [squad] = squadsToCome(results, at);
  if (squad) unfinished(`${squad} has not bowled`);
  const last = results.games(at);
  const hasLastGame = ({ cells }: Row): boolean => cells[last - 1]?.some(isScored) ?? false;
  if (!rows.some(hasLastGame)) unfinished(`nobody has a score for game ${last}`);
  const isAwaited = ({ entry }: Row): boolean =>
    !entry.withdrawn && (at.stage.kind === "round-robin" || Boolean(entry.starts[at.number]?.lane));
  const awaited = rows.find((row) => isAwaited(row) && !hasLastGame(row));
  if (awaited && !reason)
    unfinished(`${namesOf(results, [awaited])} has not finished. Withdraw any entry that has left`);
}

/** In a cut by squad, those who have none would make a squad of their own. */
function checkEachHasSquad(results: Results, { stage, number }: StageOf, rows: Row[]): void {
  if (stage.kind !== "pins" || !stage.bySquad) return;
  const strays = rows.filter(({ entry }) => !entry.starts[number]);
  if (strays.length > 0 && strays.length < rows.length)
    refuse("wrong_squad", `The cut is by squad, so put ${namesOf(results, strays)} in one first.`);
}

export interface CutAsked {
  entryIds?: string[] | undefined;
  reason?: string | undefined;
}

/** Confirming it again as it stands changes nothing. */
export function withCut(results: Results, at: StageOf, { entryIds, reason }: CutAsked): Tournament {
  const { tournament } = results;
  const next = at.event.stages[at.number] ?? refuse("no_cut", `${occasionOf(at)} is the last stage, so it has no cut.`);
  const { cut } = rulingsOf(tournament, at);
  if (cut && (entryIds ?? cut.entryIds).join() === cut.entryIds.join()) return tournament;
  if (cut) refuse("already_cut", "The cut has been confirmed. Take it back before changing it.");
  checkBowled(results, at, reason);

  const { rows, ties } = earnedIn(results, at);
  const advance = advanceOf(at.stage);
  if (!entryIds) checkEachHasSquad(results, at, [...rows, ...ties.flatMap((tie) => tie.rows)]);
  if (!entryIds && ties[0]) {
    const { rows: level, places } = ties[0];
    const last = places > 1 ? `last ${places} places` : "last place";
    refuse(
      "tie_at_cut",
      `${namesOf(results, level)} are level on ${level[0]!.total} for the ${last}. Hold a roll-off, or choose who goes on and say why.`,
    );
  }
  if (!entryIds && advance !== undefined && rows.length < advance) {
    refuse(
      "impossible_format",
      `${at.event.name}: the cut to ${advance} is larger than the field of ${rows.length}. Lower it first.`,
    );
  }
  const going = entryIds ? rowsNamed(results, at, entryIds) : rows;
  const isEarned = ties.length === 0 && idsOf(going).join() === idsOf(rows).join();
  if (!isEarned && !reason) refuse("reason_needed", "That is not the cut that the scores give, so say why.");
  if (repeated(going.map(({ entry }) => lineupOf(tournament, entry))))
    refuse("entry_twice", "Of those who entered twice, only one entry can go on.");
  checkField(at.event, next, going.length);
  const made = {
    entryIds: idsOf(going),
    earned: idsOf(rows),
    level: idsOf(ties.flatMap((tie) => tie.rows)),
    reason: isEarned ? null : reason!,
  };
  return withRulings(tournament, at, { cut: made });
}

/** The next stage loses its lanes and its pairings too. */
export function withoutCut(results: Results, at: StageOf): Tournament {
  const { tournament } = results;
  if (!rulingsOf(tournament, at).cut) return tournament;
  const next = stageOf(tournament, at.event.id, at.number + 1);
  const field = results.field(next);
  if (field.some((entry) => hasScoresIn(entry, next.number)))
    refuse("stage_in_use", `${occasionOf(next)} has begun, so the cut before it stands.`);
  const unplaced = field.map((entry) => ({ ...entry, starts: without(entry.starts, String(next.number)) }));
  const uncut = withRulings(withEntries(tournament, unplaced), at, { cut: undefined });
  return { ...uncut, rulings: without(uncut.rulings, stageKey(next)) };
}

/** Each round names every entry once. */
export function withPairings(results: Results, at: StageOf, rounds: string[][][]): Tournament {
  const { rows } = results.stage(at);
  if (at.stage.kind !== "round-robin") refuse("no_pairings", "Only a round robin has pairings to set.");
  const count = roundsOfRotation(rows.length);
  if (rounds.length !== count)
    refuse(
      "wrong_pairings",
      `${rows.length} entries meet over ${count} games, not ${rounds.length}. The position round pairs itself.`,
    );
  if (rows.some(({ cells }) => cells.flat().some(isPending)))
    refuse("still_bowling", "A game is on the lanes. Set the pairings between games.");
  rounds.forEach((pairs, index) => {
    const named = rowsNamed(results, at, pairs.flat());
    const missing = rows.filter((row) => !named.includes(row));
    if (missing.length > 0) refuse("wrong_pairings", `Game ${index + 1} leaves out ${namesOf(results, missing)}.`);
    if (pairs.length > Math.ceil(rows.length / 2))
      refuse("wrong_pairings", `Game ${index + 1} has more entries bowling alone than it needs.`);
  });
  return withRulings(results.tournament, at, { pairings: rounds });
}

export function withRollOff(results: Results, at: StageOf, rollOff: RollOff): Tournament {
  const { tournament } = results;
  const rows = rowsNamed(results, at, rollOff.entryIds);
  const { meetings, order } = results.stage(at);
  const isLevel = isKnockout(at.stage)
    ? rows.length === 2 && meetings.some((one) => one.isLevel && one.sides.every((side) => rows.includes(side!.row)))
    : [...order, ...earnedIn(results, at).ties.map((tie) => tie.rows)].some(
        (level) => level.length === rows.length && rows.every((row) => level.includes(row)),
      );
  if (!isLevel)
    refuse("not_level", `A roll-off is for all those who are level, and ${namesOf(results, rows)} are not.`);
  const best = (disciplines[tournament.setup.discipline].best * rollOff.frames) / FRAMES;
  if (Object.values(rollOff.scores).some(({ pins }) => (pins ?? 0) > best))
    refuse("bad_score", `The best score in ${rollOff.frames} frames is ${best}.`);
  const { rollOffs = [] } = rulingsOf(tournament, at);
  const isBowling = ({ entryIds, scores }: RollOff): boolean =>
    entryIds.some((id) => rollOff.entryIds.includes(id)) && Object.values(scores).some(({ pins }) => pins === null);
  if (rollOffs.some(isBowling)) refuse("still_bowling", "Their roll-off is on the lanes already.");
  return withRulings(tournament, at, { rollOffs: [...rollOffs, rollOff] });
}
