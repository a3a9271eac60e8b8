// What everybody may see of a night's pots. No amount is in it.
import { counted } from "../../league/results/words.js";
import type { Table } from "../contests/tables.js";
import { countsOf } from "../draw/draw.js";
import { bracketsFilled, entriesShort } from "../draw/filling.js";
import { nameIn, type Field } from "../field.js";
import type { Pot } from "../pot.js";
import type { Settled } from "../settle.js";

export interface BoardList {
  potId: string;
  pot: string;
  title: string;
  rows: { place: number | null; name: string; figure: string; out: boolean }[];
}

const LEADERS = 5;

export const namesOf = (field: Field, ids: string[]): string => ids.map((id) => nameIn(field, id)).join(" and ");

export function fillingOf(pot: Pot): { brackets: number; short: number } {
  const counts = [...countsOf(pot.entries).values()];
  return { brackets: bracketsFilled(counts, pot.byes !== null), short: entriesShort(counts, pot.byes !== null) };
}

export function salesText(pot: Pot): string {
  const bowlers = counted(countsOf(pot.entries).size, "bowler");
  if (pot.kind !== "brackets") return `${bowlers} entered`;
  const { brackets, short } = fillingOf(pot);
  const more = short > 0 ? `. ${short} more would fill ${brackets > 0 ? "another" : "one"}` : "";
  return `${bowlers}, ${counted(brackets, "bracket")}${more}`;
}

/** For each bowler, how many brackets they are in, and alive in. */
export function aliveList(
  { pot, brackets }: Settled,
  field: Field,
): { bowlerId: string; name: string; drawn: number[]; alive: number[] }[] {
  const list = new Map<string, ReturnType<typeof aliveList>[number]>();
  for (const { number, alive } of brackets) {
    for (const bowlerId of pot.draw![number - 1]!) {
      if (bowlerId === null) continue;
      const row = list.get(bowlerId) ?? { bowlerId, name: nameIn(field, bowlerId), drawn: [], alive: [] };
      list.set(bowlerId, row);
      row.drawn.push(number);
      if (alive.includes(bowlerId)) row.alive.push(number);
    }
  }
  return [...list.values()].sort((a, b) => b.alive.length - a.alive.length || a.name.localeCompare(b.name));
}

function tableTitle({ title, final, hasBegun, cut }: Table): string {
  if (!hasBegun) return title;
  const state = final ? title : `${title}, so far`;
  return cut === undefined ? state : `${state}. The cut is ${cut}`;
}

function listsOf(settled: Settled, field: Field): Pick<BoardList, "title" | "rows">[] {
  const { pot, status, tables, brackets } = settled;
  if (status === "undrawn") return [{ title: salesText(pot), rows: [] }];
  if (brackets.length > 0) {
    const rows = aliveList(settled, field)
      .filter(({ alive }) => alive.length > 0)
      .map(({ name, alive, drawn }) => ({
        place: null,
        name,
        figure: `${alive.length} of ${drawn.length}`,
        out: false,
      }));
    return [{ title: `${status === "over" ? "Winners of" : "Alive in"} ${counted(brackets.length, "bracket")}`, rows }];
  }
  const shown = pot.kind === "high-game" ? tables.filter((table, at) => table.hasBegun || at === 0) : tables.slice(-1);
  return shown.map((table) => {
    const isHighGame = pot.kind === "high-game";
    const rows = table.rows.filter(
      ({ place, score }) => !isHighGame || (place <= Math.max(LEADERS, pot.prizes.length) && score > 0),
    );
    return {
      title: tableTitle(table),
      rows: rows.map(({ place, bowlerIds, score, hasScore }) => ({
        place: table.hasBegun && hasScore ? place : null,
        name: namesOf(field, bowlerIds),
        figure: table.hasBegun && hasScore ? String(score) : "",
        out: table.hasBegun && score < (table.cut ?? -Infinity),
      })),
    };
  });
}

export function boardOf(pots: Settled[], field: Field): BoardList[] {
  return pots.flatMap((settled) =>
    listsOf(settled, field).map((list) => ({ potId: settled.pot.id, pot: settled.pot.name, ...list })),
  );
}
