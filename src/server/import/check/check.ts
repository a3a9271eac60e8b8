// Holds the figures that a file has worked out for itself against ours.
import type { Figures } from "../../../league/results/figures.js";
import type { BowlerStanding } from "../../../league/results/results.js";
import { bowlerWorking } from "../../../league/working/working.js";
import type { Field } from "../../../protocol/files/columns.js";
import type { FileRemark, ImportReport } from "../../../protocol/files/import.js";
import { giveWay } from "../../platform/background/pace.js";
import { teamFinder } from "../read/directory.js";
import { quoted, type Place } from "../read/findings.js";
import { isDash, numberIn, plainAverage } from "../read/numbers.js";
import type { RosterFile } from "../read/roster.js";
import type { Columns, Row } from "../read/row.js";
import type { FileLine } from "../read/score-row.js";
import type { ScoresFile } from "../read/scores.js";
import { readings, teamTotal, type Ours, type OurTotal, type Reading } from "./readings.js";

const MAX_SHOWN = 200;

const PLURALS: Partial<Record<Field, string>> = {
  series: "series",
  "handicap series": "series with handicap",
  average: "averages",
  "entering average": "entering averages",
  handicap: "handicaps",
  points: "points",
};

/** One figure of a file. */
interface Claim<Of> {
  place: Place;
  who: string;
  text: string;
  value: number | null;
  ours: Of;
}

export interface Checked extends Pick<ImportReport, "checked"> {
  differences: FileRemark[];
}

function claimIn<Of>(row: Row, field: Field, who: string, ours: Of): Claim<Of>[] {
  const text = row.text(field);
  const figure = /average/.test(field) ? plainAverage(text) : text.replace(/^(\d*)½$/, "0$1.5");
  const isNone = figure === "" || isDash(figure) || (figure === "0" && /average/.test(field));
  return isNone ? [] : [{ place: row.place(field), who, text, value: numberIn(figure), ours }];
}

async function differing<Of>(claims: Claim<Of>[], reading: Reading<Of>): Promise<Claim<Of>[]> {
  const found: Claim<Of>[] = [];
  for (const claim of claims) {
    if (claim.value === null || !reading.values(claim.ours).includes(claim.value)) found.push(claim);
    await giveWay();
  }
  return found;
}

async function hold<Of>(result: Checked, what: string, claims: Claim<Of>[], ways: Reading<Of>[]): Promise<void> {
  if (claims.length === 0) return;
  let best = { reading: ways[0]!, wrong: await differing(claims, ways[0]!) };
  for (const reading of ways.slice(1)) {
    const wrong = best.wrong.length > 0 ? await differing(claims, reading) : best.wrong;
    if (wrong.length < best.wrong.length) best = { reading, wrong };
  }
  result.checked.push({ what, count: claims.length, agree: claims.length - best.wrong.length });
  // Each kind has room for some, however many of another differ.
  for (const { place, who, text, value, ours } of best.wrong.slice(0, MAX_SHOWN / 4)) {
    const distance = (figure: number): number => Math.abs(figure - (value ?? figure));
    const [own] = best.reading
      .values(ours)
      .filter((figure) => figure != null)
      .sort((a, b) => distance(a) - distance(b));
    const both = `${who}: the file has ${value === null ? quoted(text) : text}, and Pindeck ${own ?? "none"}.`;
    const message = own === undefined ? both : `${both} ${best.reading.working(ours)}`;
    result.differences.push({ ...place, message: message.trim(), kind: "difference" });
    await giveWay();
  }
}

function finderOf(figures: Figures): (line: FileLine) => Ours | undefined {
  const findTeam = teamFinder(figures.season.teams);
  const standings = new Map<number, Map<string, BowlerStanding>>();
  function bowlersAfter(week: number): Map<string, BowlerStanding> {
    if (!standings.has(week)) standings.set(week, new Map(figures.standings(week).bowlers.map((one) => [one.id, one])));
    return standings.get(week)!;
  }

  return ({ week, team, bowlerId, slot, games: typed }) => {
    const id = findTeam(team)?.id;
    const match = figures.matches(week).find(({ sides }) => sides.some(({ teamId }) => teamId === id));
    const side = match?.sides.find(({ teamId }) => teamId === id);
    const line = side?.lines.find((one) => one.bowlerId === bowlerId && (bowlerId !== null || one.slot === slot));
    const games = line?.games.flatMap((game, index) => (game && typed[index] ? game : [])) ?? [];
    if (!match || !side || !line || games.length === 0) return undefined;
    return { figures, match, side, line, games, after: (number) => bowlersAfter(number).get(bowlerId ?? "") };
  };
}

/** Those of totals that stand under the rows of one team in one week. */
async function claimsOfTotals(file: ScoresFile, find: ReturnType<typeof finderOf>): Promise<Claim<OurTotal>[]> {
  const byRow = new Map<Columns, Map<number, FileLine>>();
  for (const line of file.totals.length > 0 ? file.lines : []) {
    const { columns, number } = line.row;
    byRow.set(columns, (byRow.get(columns) ?? new Map()).set(number, line));
  }
  const claims: Claim<OurTotal>[] = [];
  let last: { under: number[]; columns: Columns; ours?: Ours } | undefined;
  for (const { row, label, under } of file.totals) {
    if (under !== last?.under || row.columns !== last.columns) {
      const lines = under.flatMap((number) => byRow.get(row.columns)?.get(number) ?? []);
      const isOneSide = lines.every(({ week, team }) => week === lines[0]!.week && team === lines[0]!.team);
      last = { under, columns: row.columns, ours: isOneSide ? lines.map(find).find(Boolean) : undefined };
    }
    const { ours } = last;
    await giveWay();
    for (const game of ours ? [...ours.side.games.keys(), null] : []) {
      const total = { ...ours!, game, label };
      const who = `${ours!.side.team}, week ${ours!.match.week}, ${label}`;
      const own = claimIn(row, game === null ? "series" : `game ${game + 1}`, who, total);
      if (teamTotal.values(total).length > 0) claims.push(...own.filter(({ value }) => value !== null));
    }
  }
  return claims;
}

export async function checkScores(file: ScoresFile, figures: Figures): Promise<Checked> {
  const result: Checked = { checked: [], differences: [] };
  const find = finderOf(figures);
  for (const [field, ways] of Object.entries(readings) as [Field, Reading<Ours>[]][]) {
    // By place, since one cell of a wide sheet may stand beside all of a bowler's weeks.
    const claims = new Map<string, Claim<Ours>>();
    // A vacancy has no figures for the season.
    const hasOne = ({ row, name }: FileLine): boolean =>
      row.text(field) !== "" && (name !== null || !(field === "entering average" || row.columns.isWide));
    for (const line of file.lines.filter(hasOne)) {
      const ours = find(line);
      const [claim] = ours ? claimIn(line.row, field, `${ours.line.name}, week ${line.week}`, ours) : [];
      const key = JSON.stringify([claim?.place, line.team]);
      if (claim && !claims.has(key)) claims.set(key, claim);
      await giveWay();
    }
    await hold(result, PLURALS[field]!, [...claims.values()], ways);
  }
  // They may have come from this very file, so their agreeing proves nothing.
  result.checked = result.checked.filter(
    ({ what, count, agree }) => what !== PLURALS["entering average"] || agree < count,
  );
  await hold(result, "team totals", await claimsOfTotals(file, find), [teamTotal]);
  return result;
}

export async function checkRoster({ entries }: RosterFile, figures: Figures): Promise<Checked> {
  const result: Checked = { checked: [], differences: [] };
  const claims = entries.flatMap(({ row, bowler }) => claimIn(row, "handicap", bowler.name, bowler.id));
  const handicaps = new Map(claims.length > 0 ? figures.standings().bowlers.map((one) => [one.id, one.handicap]) : []);
  const next: Reading<string> = {
    values: (id) => [handicaps.get(id)],
    working: (id) => bowlerWorking(figures, id)?.handicap ?? "",
  };
  await hold(result, "handicaps", claims, [next]);
  return result;
}
