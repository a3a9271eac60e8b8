// Whom the scores send on to the next stage, and whether that still agrees with who went.
import { levels } from "../../competition/ranking.js";
import { listInWords } from "../../league/results/words.js";
import { advanceOf, isKnockout, nameOfEntry, rulingsOf, type StageOf } from "../tournament.js";
import { pinsOf } from "./cells.js";
import { lineupOf, type Results } from "./results.js";
import type { Row, StageResult } from "./row.js";
import { partedByRollOffs, partedByRule } from "./ties.js";

/** More entries are level than there are places for. */
export interface TieAtCut {
  rows: Row[];
  places: number;
}

export interface Earned {
  /** In the order of their seeds, without those in `ties`. */
  rows: Row[];
  ties: TieAtCut[];
}

const highGameOf = ({ cells }: Row): number => Math.max(0, ...cells.map(pinsOf));

const earnedBy = new WeakMap<StageResult, Earned>();

/** One who has withdrawn makes way for the next. Among those who all go on, a tie is seeded by high game. */
export function earnedIn(results: Results, at: StageOf): Earned {
  const stage = results.stage(at);
  if (!earnedBy.has(stage)) earnedBy.set(stage, workOutEarned(results, at));
  return earnedBy.get(stage)!;
}

function workOutEarned(results: Results, at: StageOf): Earned {
  const { stage, number } = at;
  // Withdrawing after the cut changes nothing before it.
  const { cut } = rulingsOf(results.tournament, at);
  const wereIn = new Set(cut && [...cut.entryIds, ...cut.earned, ...cut.level]);
  const isIn = ({ entry }: Row): boolean => !entry.withdrawn || wereIn.has(entry.id);
  const isBySquad = stage.kind === "pins" && stage.bySquad;
  const heatOf = ({ entry }: Row): string | undefined => (isBySquad ? entry.starts[number]?.squadId : undefined);
  const left = new Map<string | undefined, number>();
  const earned: Earned = { rows: [], ties: [] };
  function giveOut(level: Row[]): void {
    for (const heat of new Set(level.map(heatOf))) {
      // The tie for a place may be among fewer than share the total, and have had a roll-off of its own.
      const rivals = level.filter((row) => heatOf(row) === heat);
      for (const rows of partedByRollOffs(results.tournament, at, rivals)) {
        const places = left.get(heat) ?? advanceOf(stage) ?? Infinity;
        left.set(heat, Math.max(0, places - rows.length));
        if (rows.length <= places) earned.rows.push(...levels(rows, highGameOf).flat());
        else if (places > 0) earned.ties.push({ rows, places });
      }
    }
  }

  const hasRoom = (row: Row): boolean => left.get(heatOf(row)) !== 0;
  for (const tied of results.stage(at).order) {
    if (!tied.some(hasRoom)) continue;
    for (const level of partedByRule(at, tied.filter(isIn), ({ cells }) => cells)) giveOut(level);
  }
  return earned;
}

/** What a correction has put in doubt in a stage. */
export function flagsOf(results: Results, at: StageOf): string[] {
  const { tournament } = results;
  const { flags } = results.stage(at);
  const { cut } = rulingsOf(tournament, at);
  if (!cut) return flags;
  const namesOf = (ids: string[]): string =>
    listInWords(ids.map((id) => nameOfEntry(tournament, tournament.entries[id]!)));
  const { rows, ties } = earnedIn(results, at);
  const now = rows.map(({ entry }) => entry.id);
  const level = ties.flatMap((tie) => tie.rows.map(({ entry }) => entry.id));
  // Which of a bowler's entries is the better one changes nobody's place.
  function among(...lists: string[][]): (id: string) => boolean {
    const keyOf = (id: string): string => lineupOf(tournament, tournament.entries[id]!);
    const keys = new Set(lists.flat().map(keyOf));
    return (id) => keys.has(keyOf(id));
  }
  const [wasSure, hadClaim, hasClaim] = [
    among(cut.entryIds, cut.earned),
    among(cut.earned, cut.level),
    among(now, level),
  ];
  const gained = [...now, ...level.filter((id) => !hadClaim(id))].filter((id) => !wasSure(id));
  const lost = cut.entryIds.filter((id) => hadClaim(id) && !hasClaim(id));
  const doubts = [
    gained.length > 0 &&
      `${namesOf(gained)} would ${gained.some((id) => level.includes(id)) ? "be level for" : "make"} it`,
    lost.length > 0 && `${namesOf(lost)} would not make it`,
  ];
  if (doubts.some(Boolean))
    return [
      ...flags,
      `A score has changed since the cut: ${doubts.filter(Boolean).join(", and ")}. The cut stands as it was confirmed.`,
    ];
  const isReseeded =
    isKnockout(at.event.stages[at.number]!) &&
    now.filter((id) => cut.earned.includes(id)).join() !== cut.earned.filter((id) => now.includes(id)).join();
  return isReseeded
    ? [...flags, "A score has changed since the cut, and the seeds would differ. They stand as they were confirmed."]
    : flags;
}
