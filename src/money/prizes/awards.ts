// Who wins what by a prize list, as the season stands.
import { sum } from "../../competition/lists.js";
import { byLargestRemainder, shareOut, sharePlaces } from "../../competition/prizes.js";
import { placeInWords, ranked } from "../../competition/ranking.js";
import { finalReport, type FinalReport } from "../../league/reports/final.js";
import { pointsInWords } from "../../league/results/words.js";
import { isSameGroup, type BowlerPrize } from "../../league/season/rules.js";
import type { Books } from "../books.js";
import type { WorkingLine } from "../working.js";
import { costOf } from "./cost.js";
import { specialTitle, TEAM_HIGHS, type PrizeList, type Special } from "./list.js";
import { tablesOf, yearOf } from "./tables.js";

/** `holder` is a team's id or a bowler's. */
export interface Award extends WorkingLine {
  holder: string;
}

interface Finisher {
  id: string;
  place: number;
  score?: number;
}

/** Points come in halves and quarters, and shares need whole weights. */
const STEPS_A_POINT = 100;

export function awardsOf(books: Books, list: PrizeList): Award[] {
  const { figures } = books;
  // Teams that have withdrawn leave the lists, and those below them move up.
  const withdrawn = books.season.teams.length - yearOf(figures).length;
  const depth = withdrawn + Math.max(1, ...list.specials.map(({ places }) => places.length));
  const report = list.specials.length > 0 ? finalReport(figures, depth) : undefined;
  const known = tablesOf(figures, list.byDivision).filter(({ isUnknown }) => !isUnknown);
  return [
    ...known.flatMap(({ title, finishers }) => byPlace(books, list.places, finishers, `in ${title}`)),
    ...yearOf(figures).map(({ id }) => ({ holder: id, what: "Every team’s share", cents: list.perTeam })),
    ...pointMoney(books, list),
    ...list.specials.flatMap((special) =>
      byPlace(books, special.places, finishersOf(books, report!, special), `for ${specialTitle(special)}`),
    ),
  ].filter(({ cents }) => cents > 0);
}

function byPlace(books: Books, prizes: number[], finishers: Finisher[], contest: string): Award[] {
  return sharePlaces(prizes, finishers).map(({ finisher: { id, place, score }, cents, level, pool }) => {
    const what = `${placeInWords(place)} ${contest}${score === undefined ? "" : ` (${score})`}`;
    return { holder: id, cents, what: level > 1 ? `Tied ${what}: ${books.text(pool)} among ${level}` : what };
  });
}

function pointMoney(books: Books, list: PrizeList): Award[] {
  const teams = yearOf(books.figures);
  const weights = teams.map(({ won }) => Math.round(won * STEPS_A_POINT));
  if (sum(weights) === 0) return [];
  const { perPoint } = list;
  if (perPoint === "rest") {
    const rest = costOf(books, list).pointMoney;
    const ofAll = `of all ${pointsInWords(sum(weights) / STEPS_A_POINT)}, which share ${books.text(rest)}`;
    const shares = shareOut(rest, weights);
    return teams.map(({ id, won }, index) => ({
      holder: id,
      what: `${pointsInWords(won)} ${ofAll}`,
      cents: shares[index]!,
    }));
  }
  const amounts = byLargestRemainder(
    weights.map((weight) => weight * perPoint),
    STEPS_A_POINT,
  );
  return teams.map(({ id, won }, index) => ({
    holder: id,
    what: `${pointsInWords(won)} at ${books.text(perPoint)}`,
    cents: amounts[index]!,
  }));
}

const inOrder = (ids: string[]): Finisher[] => ids.map((id, index) => ({ id, place: index + 1 }));

function finishersOf(books: Books, report: FinalReport, { kind, group, places, winnerIds }: Special): Finisher[] {
  if (kind === "chosen") return inOrder(winnerIds);
  if (kind === "champion") return inOrder(finalistsOf(books, report));
  if (kind in TEAM_HIGHS) {
    const bowling = yearOf(books.figures).map(({ id }) => id);
    const highs = report.teamHighs[TEAM_HIGHS[kind as keyof typeof TEAM_HIGHS]];
    return ranked(
      highs.filter(({ id }) => bowling.includes(id)),
      places.length,
    );
  }
  const lists = report.groups
    .filter((one) => group === null || isSameGroup(one.group, group))
    .map(
      ({ highAverage, mostImproved, highs }): Required<Finisher>[] =>
        ({ highAverage, mostImproved, ...highs })[kind as BowlerPrize],
    );
  return lists.length === 1 ? lists[0]! : ranked(lists.flat(), places.length);
}

/** The champion, and the team that it beat last. */
function finalistsOf({ season }: Books, { playOffs }: FinalReport): string[] {
  const champion = playOffs.champion?.teamId;
  if (!champion) return [];
  const final = playOffs.meetings.at(-1)?.sides.flatMap((side) => side?.teamId ?? []);
  const rollOff = season.rollOffs.findLast(({ scope }) => scope === "season")?.teamIds;
  return [champion, ...(final ?? rollOff ?? []).filter((id) => id !== champion)];
}
