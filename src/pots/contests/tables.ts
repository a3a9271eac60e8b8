// The pots that rank everybody at once: high game and series, mystery doubles, and eliminators.
import { sum } from "../../competition/lists.js";
import { levels, placesOf, ranked } from "../../competition/ranking.js";
import { listInWords } from "../../league/results/words.js";
import { tallyOf, type Field } from "../field.js";
import type { Pot } from "../pot.js";
import { winsOf, type Finisher, type Win } from "./prizes.js";

export interface Row extends Finisher {
  score: number;
  /** False while there is neither a ball nor a total. */
  hasScore: boolean;
  /** In an eliminator, with this game's. */
  marks?: number;
}

export interface Table {
  title: string;
  rows: Row[];
  hasBegun: boolean;
  final: boolean;
  /** In an eliminator, the least score that is safe. */
  cut?: number;
}

export interface Tables {
  tables: Table[];
  wins: Win[];
  isOver: boolean;
}

function tableOf(pot: Pot, field: Field, title: string, entrants: string[][], games: number[]): Table {
  const tallies = entrants.map((ids) => ids.flatMap((id) => games.map((game) => tallyOf(pot, field, id, game))));
  // A handicap joins the score with its game, so that nobody leads on games still to come.
  const scores = entrants.map((bowlerIds, at) => ({
    bowlerIds,
    hasScore: tallies[at]!.some(({ frames }) => frames !== 0),
    score: sum(tallies[at]!.filter(({ frames }) => frames !== 0).map(({ pins }) => pins)),
  }));
  const final = tallies.flat().every((tally) => tally.final);
  return {
    title,
    rows: ranked(scores, scores.length),
    final,
    hasBegun: final || scores.some(({ score }) => score > 0),
  };
}

const singly = ({ draw }: Pot): string[][] => draw!.flat().map((id) => [id!]);

function settled(tables: Table[], lists: number[][], contestOf: (table: Table) => string): Tables {
  const wins = tables.flatMap((table, at) => (table.final ? winsOf(lists[at]!, table.rows, contestOf(table)) : []));
  return { tables, wins, isOver: tables.every(({ final }) => final) };
}

export function playHighGame(pot: Pot, field: Field, lists: number[][]): Tables {
  const tables = [
    ...pot.games.map((game) => tableOf(pot, field, `Game ${game}`, singly(pot), [game])),
    tableOf(pot, field, "Series", singly(pot), pot.games),
  ];
  const isPaid = (_: unknown, at: number): boolean => lists[at]!.length > 0;
  return settled(tables.filter(isPaid), lists.filter(isPaid), ({ title }) =>
    title === "Series" ? "in the series" : `in ${title.toLowerCase()}`,
  );
}

export function playDoubles(pot: Pot, field: Field, lists: number[][]): Tables {
  const title = `${pot.games.length > 1 ? "Games" : "Game"} ${listInWords(pot.games)}`;
  return settled([tableOf(pot, field, title, pot.draw as string[][], pot.games)], lists, () => "as a pair");
}

/** The median, rounded up. With one mark that puts out the lower half, and a tie at the cut survives. */
function cutOf(rows: Row[]): number {
  const [upper, lower] = [rows[Math.ceil(rows.length / 2) - 1]!, rows[Math.floor(rows.length / 2)]!];
  return Math.ceil((upper.score + lower.score) / 2);
}

export function playEliminator(pot: Pot, field: Field, [prizes = []]: number[][]): Tables {
  const tables: Table[] = [];
  const marks = new Map<string[], number>();
  /** By the game that put them out, the latest first. */
  const out: Row[][] = [];
  let alive = singly(pot);
  for (const [at, game] of pot.games.entries()) {
    const table = tableOf(pot, field, `Game ${game}`, alive, [game]);
    tables.push(table);
    const isLast = at === pot.games.length - 1;
    // A cut among those who have no score yet would only mislead.
    if (!isLast && table.rows.every(({ hasScore }) => hasScore)) table.cut = cutOf(table.rows);
    for (const row of table.rows) {
      row.marks = (marks.get(row.bowlerIds) ?? 0) + Number(table.final && row.score < (table.cut ?? -Infinity));
      marks.set(row.bowlerIds, row.marks);
    }
    if (!table.final) return { tables, wins: [], isOver: false };
    out.unshift(table.rows.filter((row) => isLast || row.marks === pot.marks));
    alive = alive.filter((ids) => marks.get(ids)! < pot.marks);
  }

  // The last game pays. Prizes beyond its bowlers go to those who lasted longest.
  const order = out.flatMap((rows) => levels(rows, ({ score }) => score));
  const finishers = placesOf(order).map(({ item, place }) => ({ bowlerIds: item.bowlerIds, place }));
  return { tables, wins: winsOf(prizes, finishers, ""), isOver: true };
}
