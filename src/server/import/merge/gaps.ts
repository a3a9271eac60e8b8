// Places in a lineup that have no score, in a game that the others have bowled.
import { holdsSlot, type Score } from "../../../competition/score.js";
import type { Lookup } from "../../../league/results/lookup.js";
import { slotsOf } from "../../../league/season/rules.js";
import { isOnLanes, type Member } from "../../../league/season/season.js";
import { slotIn } from "../../../league/season/slots.js";
import { giveWay } from "../../platform/background/pace.js";
import { teamFinder } from "../read/directory.js";
import { askOfGaps } from "../read/gaps.js";
import type { FileLine } from "../read/score-row.js";
import { isImplied } from "../read/scores.js";
import type { FileSide } from "../read/sides.js";
import type { Draft } from "./draft.js";

interface Gap {
  side: FileSide;
  /** Not among the side's lines when the bowler has no row. */
  line: FileLine;
  kind: "dash" | "blank" | "missing" | "absent" | "open";
  /** The slot in each game that it is a gap in. */
  slots: Map<number, number>;
}

function missingLine(side: FileSide, member: Member | undefined, slot: number): FileLine {
  const { row, week, team, opponent, lane, games } = side.lines[0]!;
  const who = { name: member?.name ?? null, bowlerId: member?.id ?? null, slot };
  const nothing = { override: { average: null, handicap: null }, relief: null, forfeit: undefined, adjustment: null };
  return { row, week, team, opponent, lane, ...who, games: games.map(() => null), marks: [], ...nothing };
}

/** `away` are the roster's bowlers who have no row that week, and `bowled` the games that anybody has a score in. */
function gapsOf(side: FileSide, size: number, away: Member[], bowled: boolean[]): Gap[] {
  const gaps = new Map<FileLine, Gap>();
  const forfeited = side.lines.flatMap(({ forfeit }) => forfeit?.games ?? []);
  for (const game of bowled.keys()) {
    if (!bowled[game] || forfeited.includes(game + 1)) continue;
    const scored = side.lines.filter(({ games }) => games[game]?.kind === "extra" || holdsSlot(games[game]));
    const taken = new Set(scored.map((line) => slotIn(line, game)));
    // A team with no score at all may simply bowl another day.
    const idle = [...new Set([...side.lines, ...gaps.keys()])].filter(
      ({ games, marks }) => !games[game] && (scored.length > 0 || marks[game]),
    );
    for (let slot = 1; slot <= size; slot++) {
      if (taken.has(slot) || (scored.length === 0 && idle.length === 0)) continue;
      const own = idle.findIndex((line) => line.slot === slot);
      const spare = idle.findIndex((line) => line.slot > size || taken.has(line.slot));
      const [line = missingLine(side, away.shift(), slot)] =
        own < 0 && spare < 0 ? [] : idle.splice(own < 0 ? spare : own, 1);
      const kind = line.marks[game] ?? (side.lines.includes(line) ? "blank" : "missing");
      if (!gaps.has(line)) gaps.set(line, { side, line, kind, slots: new Map() });
      gaps.get(line)!.slots.set(game, slot);
    }
  }
  return [...gaps.values()];
}

function fill({ side, line, slots }: Gap, answer: string): void {
  if (answer === "open") return;
  if (!side.lines.includes(line)) {
    if (answer === "vacant") Object.assign(line, { bowlerId: null, name: null });
    side.lines.push(line);
  }
  if (!line.games.some(Boolean)) line.slot = [...slots.values()][0]!;
  const kind = line.bowlerId === null || answer === "vacant" ? "vacant" : "absent";
  line.games = line.games.map((score, game): Score | null => {
    const slot = slots.get(game);
    return slot ? { kind, pins: null, ...(slot !== line.slot && { slot }) } : score;
  });
}

/** Asks what each gap means, and fills it so. The result has no line or side that only a wide sheet's shape put there. */
export async function fillGaps(draft: Draft, sides: FileSide[], lookup: Lookup): Promise<FileSide[]> {
  const findTeam = teamFinder(draft.season.teams);
  const gaps: Gap[] = [];
  for (const week of new Set(sides.map((side) => side.week))) {
    const ofWeek = sides.filter((side) => side.week === week);
    const lines = ofWeek.flatMap((side) => side.lines);
    const named = new Set(lines.map(({ bowlerId }) => bowlerId));
    const bowled = lines[0]!.games.map((_, game) => lines.some(({ games }) => games[game]));
    const inPlay = lookup.matches(week).flatMap((match) => (isOnLanes(match) ? match.sides : []));
    for (const side of ofWeek) {
      const { id } = findTeam(side.team)!;
      const away = lookup.roster(week, id).filter((member) => !named.has(member.id));
      if (!inPlay.some(({ teamId }) => teamId === id)) gaps.push(...gapsOf(side, slotsOf(draft.season), away, bowled));
    }
    await giveWay();
  }

  for (const gap of gaps.filter(({ kind }) => kind === "absent")) fill(gap, "absent");
  for (const kind of ["dash", "blank", "missing"] as const) {
    const own = gaps.filter((gap) => gap.kind === kind);
    for (const [gap, answer] of askOfGaps(kind, own, draft.intake)) fill(gap, answer);
  }
  return sides
    .map((side) => ({ ...side, lines: side.lines.filter((line) => !isImplied(line)) }))
    .filter(({ lines }) => lines.length > 0);
}
