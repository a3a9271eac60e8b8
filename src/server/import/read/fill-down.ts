// A team, a week or a bowler that is named once, on the first of its rows.
import type { Field } from "../../../protocol/files/columns.js";
import { isSubstitutes } from "../../../protocol/files/reserved.js";
import type { Body } from "./body.js";
import { quoted } from "./findings.js";
import { filledIn } from "./grid.js";
import { holdsGames } from "./headings.js";
import type { Intake } from "./intake.js";
import { choicesOf } from "./questions.js";
import type { Row } from "./row.js";
import type { Sheet, SheetContext } from "./sheet.js";

/** The rows from each one that has the field up to the next that has. None unless that is how the file is kept. */
function runsOf(rows: Row[], field: Field): Row[][] {
  const runs: Row[][] = [];
  // Substitutes may be marked on every row even where teams are not.
  const isOfSubstitutes = (row: Row): boolean => field === "team" && isSubstitutes(row.own(field));
  for (const row of rows) {
    const last = runs.at(-1);
    if (!row.own(field)) last?.push(row);
    else if (last?.length === 1 && last[0]!.own(field) === row.own(field) && !isOfSubstitutes(row)) return [];
    else runs.push([row]);
  }
  const counted = runs.filter((run) => run.length > 1 || !isOfSubstitutes(run[0]!));
  return counted.filter((run) => run.length > 1).length * 2 > counted.length ? counted : [];
}

/** On a roster a blank team is also how a substitute is written. */
function runsOfRoster(runs: Row[][], { questions }: Intake): Row[][] {
  const [last, others] = [runs.at(-1), runs.slice(0, -1)];
  if (!last) return runs;
  const isClear =
    runs.every((run) => !run[0]!.bowlerText()) || (runs.length > 1 && runs.every((run) => run.length > 1));
  const usual = others.reduce((most, run) => Math.max(most, run.length), 0);
  const extra = isSubstitutes(last[0]!.own("team")) ? [] : last.slice(usual || last.length);
  const doubtful = isClear ? extra : runs.flatMap((run) => run.slice(1));
  if (doubtful.length === 0) return runs;
  const [first] = doubtful;
  const who = doubtful.length > 1 ? `${first!.bowlerText()} and ${doubtful.length - 1} more` : first!.bowlerText();
  const answer = questions.ask({
    name: "row: no team",
    kind: "row",
    text: `No team is named beside ${who}. Is that the team above, or a substitute?`,
    place: first!.place("team"),
    choices: choicesOf({ above: "The team above", substitutes: "A substitute" }),
    meanwhile: isClear ? "Counted in the team above." : "Counted as a substitute.",
  });
  if (answer ? answer === "above" : isClear) return runs;
  return isClear ? [...others, last.slice(0, usual)] : [];
}

/** Only on another night, or in another game, can a row with no name be the same bowler's. */
const isAnotherGame = (row: Row, above: Row): boolean =>
  (["week", "date", "game number"] as const).some((field) => row.text(field) !== above.text(field));

export function fillDown(body: Body, sheet: Sheet, { kind, teamSize }: SheetContext, intake: Intake): void {
  const weekField = sheet.fields.has("week") ? "week" : "date";
  const fields = (
    {
      roster: ["team", "team number"],
      scores: [weekField, "team", "team number", "bowler"],
      entries: teamSize === 1 ? [] : ["entry", "team", "team number"],
    } satisfies Record<string, Field[]>
  )[kind];
  const gameColumns = sheet.columns.filter(({ field }) => holdsGames(field));
  const isBare = (row: Row): boolean => !row.bowlerText() && !gameColumns.some(({ index }) => row.cells[index]);

  for (const field of fields.filter((one) => sheet.fields.has(one))) {
    const found = runsOf(body.rows, field);
    const filled = new Map<Row, Row>();
    for (const [first, ...below] of kind === "roster" ? runsOfRoster(found, intake) : found) {
      const cell = { text: first!.own(field), place: first!.place(field) };
      for (const [index, row] of below.entries()) {
        if (field === "bowler" && !isAnotherGame(row, below[index - 1] ?? first!)) break;
        filled.set(row, row.with({ [field]: cell }));
      }
      if (below.length > 0 && isBare(first!)) body.roles.set(first!.number, "banner");
    }
    body.rows = body.rows.map((row) => filled.get(row) ?? row);
  }
  // A label such as "Available to sub:", in a file that names each team on every row.
  for (const row of body.rows.filter((one) => isBare(one) && one.teamText() && !body.roles.has(one.number))) {
    if (filledIn(row.cells).length > 1) continue;
    body.roles.set(row.number, "left-out");
    intake.findings.leaveOut(row.place(), `Passed over, as it holds only ${quoted(filledIn(row.cells).join())}.`, 1);
  }
  body.rows = withoutBanners(body).filter(({ number }) => body.roles.get(number) !== "left-out");
}

/** A banner's other cells, such as its opponent or its lane, are its team's too. */
function withoutBanners({ rows, roles }: Body): Row[] {
  let banner: Row | undefined;
  return rows.flatMap((row) => {
    if (roles.get(row.number) === "banner") {
      banner = row;
      return [];
    }
    if (row.teamText() !== banner?.teamText()) banner = undefined;
    const cells = (["opponent", "lane", "date"] as const).filter((field) => banner?.own(field));
    return row.with(Object.fromEntries(cells.map((field) => [field, { text: banner!.own(field) }])));
  });
}
