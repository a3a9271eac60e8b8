// An event's results, a stage's scores and the payout, as spreadsheets.
import { numbersTo } from "../../competition/lists.js";
import { count, money, text } from "../../money/reports/report.js";
import { ERASED_NAME, searchNameOf } from "../../protocol/bowlers/names.js";
import { asCell } from "../../protocol/files/reserved.js";
import type { Payout } from "../../protocol/tournaments/views.js";
import { isScored, scratchOf } from "../../tournament/results/cells.js";
import { finishersOf } from "../../tournament/results/final.js";
import type { Results } from "../../tournament/results/results.js";
import type { Row } from "../../tournament/results/row.js";
import {
  nameOfEntry,
  personOf,
  stageOf,
  type Entry,
  type Event,
  type StageOf,
  type Tournament,
} from "../../tournament/tournament.js";
import { titleOfStage } from "../../tournament/words.js";
import { reportSheet } from "./money.js";
import { sheetOfRecords, type Fields, type Spreadsheet } from "./spreadsheet.js";

/** What a file calls each of an event's entries, by id. The second of one name is `Ada Wren #2`. */
export function labelsOf(results: Results, event: Event): Map<string, string> {
  const seen = new Map<string, number>();
  return new Map(
    results.entries(event).map((entry) => {
      const name = nameOfEntry(results.tournament, entry);
      const nth = (seen.get(searchNameOf(name)) ?? 0) + 1;
      seen.set(searchNameOf(name), nth);
      return [entry.id, nth > 1 ? `${name} #${nth}` : name];
    }),
  );
}

/** The bowlers whom a name alone would not find again, so that a file must give their ids. */
function namesakesAmong(tournament: Tournament, entries: Entry[]): Set<string> {
  const ids = new Map<string, Set<string>>();
  for (const bowler of entries.flatMap(({ bowlers }) => bowlers)) {
    const { id, name } = personOf(tournament, bowler.id);
    ids.set(searchNameOf(name), (ids.get(searchNameOf(name)) ?? new Set<string>()).add(id));
  }
  const erased = searchNameOf(ERASED_NAME);
  return new Set([...ids].flatMap(([name, own]) => (own.size > 1 || name === erased ? [...own] : [])));
}

/** It imports as it is, so before a stage is bowled it is the form to fill in. */
export function stageSheet(results: Results, at: StageOf): Spreadsheet {
  const { tournament } = results;
  const { event, number } = at;
  const labels = labelsOf(results, event);
  const namesakes = namesakesAmong(tournament, results.entries(event));
  const games = event.allEvents ? [] : numbersTo(results.games(at)).map((game) => `game ${game}`);
  const records = results.stage(at).rows.flatMap(({ entry, cells }) =>
    entry.bowlers.map((bowler, seat): Fields => {
      const { id, name } = personOf(tournament, bowler.id);
      const start = entry.starts[number];
      return {
        entry: asCell(labels.get(entry.id)!),
        bowler: asCell(name),
        average: bowler.average,
        ...Object.fromEntries(games.map((heading, game) => [heading, cells[game]![seat]?.score?.pins])),
        group: entry.group && asCell(entry.group),
        squad: start && tournament.squads[start.squadId]!.name,
        lane: start?.lane,
        "bowler id": namesakes.has(id) ? id : null,
      };
    }),
  );
  const stage = titleOfStage(event, number);
  const title = stage ? `${stage} scores` : "Scores";
  return sheetOfRecords(title, ["entry", "bowler", "average", ...games], records);
}

/** Of an entry that did not reach the stage, the same headings with nothing under them. */
function fieldsOfStage(prefix: string, games: number, row: Row | undefined): Fields {
  const bowled = row?.hasBowled ? row : undefined;
  const figures = {
    ...Object.fromEntries(
      numbersTo(games).map((game) => {
        const cells = bowled?.cells[game - 1] ?? [];
        return [`game ${game}`, cells.some(isScored) ? scratchOf(cells) : null];
      }),
    ),
    scratch: bowled?.scratch,
    handicap: bowled?.handicap || null,
    carried: row?.carried || null,
    bonus: row?.bonus || null,
    total: bowled?.total ?? (row?.carried || null),
  };
  return Object.fromEntries(Object.entries(figures).map(([what, value]) => [`${prefix} ${what}`.trim(), value]));
}

/** A row for each entry, best first. */
export function resultsSheet(results: Results, event: Event): Spreadsheet {
  const { tournament } = results;
  const stages = numbersTo(results.stageNow(event).number).map((number) => {
    const { rows } = results.stage(stageOf(tournament, event.id, number));
    const title = titleOfStage(event, number).toLowerCase();
    const isOwn = numbersTo(number - 1).every((earlier) => titleOfStage(event, earlier).toLowerCase() !== title);
    return {
      prefix: isOwn ? title : `${title} ${number}`,
      games: rows[0]?.cells.length ?? 0,
      rows: new Map(rows.map((row) => [row.entry.id, row])),
    };
  });
  const finishers = new Map(finishersOf(results, event).map((finisher) => [finisher.item.entry, finisher]));
  const records = [...new Set([...finishers.keys(), ...results.entries(event)])].map((entry): Fields => {
    const { place, division } = finishers.get(entry) ?? {};
    return Object.assign(
      {
        place,
        entry: nameOfEntry(tournament, entry),
        bowlers: entry.name && nameOfEntry(tournament, { ...entry, name: null }),
        division: division?.name,
        "division place": division?.place,
      },
      ...stages.map(({ prefix, games, rows }) => fieldsOfStage(prefix, games, rows.get(entry.id))),
    );
  });
  return sheetOfRecords("Results", ["place", "entry"], records);
}

/** An entry's own amounts are on its first bowler's row alone, so that each column adds up. */
export function payoutSheet({ currency, rows }: Payout): Spreadsheet {
  const lines = rows.flatMap(({ place, name, working, prizeCents, paidCents, shares }) =>
    shares.map((share, seat) => {
      const ofEntry = seat === 0 ? [prizeCents, paidCents] : [null, null];
      return { cells: [place, name, working.map(({ what }) => what).join("; "), ...ofEntry, share.name, share.cents] };
    }),
  );
  const columns = [
    count("Place"),
    text("Entry"),
    text("For"),
    money("Prize"),
    money("Paid"),
    text("Bowler"),
    money("Share"),
  ];
  return reportSheet({ title: "Payout", groupedBy: "", currency, columns, groups: [{ title: "", rows: lines }] });
}
